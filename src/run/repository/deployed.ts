// Judging an object as its tool would send it, and telling which file to edit.
import type { Past } from "../../admission/sending/sending.js";
import { stepsOf } from "../../api/field-error.js";
import { valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { AdmissionResult } from "../../api/result.js";
import { locate, sourceOf } from "../../manifest/source.js";
import { annotationOf, type Deployed } from "../../sources/render/deployed.js";
import { type Explain, groundsOf } from "../grounds.js";

/** None if the tool would send nothing. */
export function sentAs(
  { handling, manifest }: Partial<Deployed>,
  past: Past,
  send: (past: Past) => AdmissionResult[],
): AdmissionResult[] {
  const existing = past.earlier || past.stored ? handling?.existing : undefined;
  if (existing === "kept") return [];
  // A Helm release that gets another name or namespace is uninstalled, and installed again.
  const releases = [manifest, past.earlier].map((each) => each && releaseOf(each));
  const isMoved = releases.every(Boolean) && releases[0] !== releases[1];
  if (existing === "recreated" || isMoved) return send({});
  const results = send(past);
  const isInvalid = results[0]?.findings.some(({ action, plugin }) => action === "deny" && plugin === "Validation");
  return existing === "forced" && isInvalid ? send({}) : results;
}

function releaseOf(manifest: Manifest): string {
  return ["name", "namespace"]
    .map((part) => annotationOf(manifest, `meta.helm.sh/release-${part}`))
    .filter(Boolean)
    .join();
}

/**
 * Gives each finding the place of the value that it rests on, which may be in a patch or in a chart's values. A result
 * follows its first finding into a patch, and stays at a chart's template.
 */
export function placeFindings(results: readonly AdmissionResult[], document: Manifest, explain: Explain): void {
  const own = sourceOf(document);
  for (const result of results) {
    for (const finding of result.findings.filter(({ action, source }) => action !== "mutate" && !source)) {
      const paths = groundsOf(finding, result, document, explain).flatMap(({ path }) => (path ? [path] : []));
      const written = paths.filter((path) => valueAt(document, ...stepsOf(path)) !== undefined);
      const places = (written.length > 0 ? written : paths).flatMap((path) => locate(document, path) ?? []);
      finding.source = places.find(({ file }) => file !== own?.file) ?? places[0];
    }
    const { source } =
      result.findings.find(({ action }) => action === "deny") ??
      result.findings.find(({ action }) => action !== "mutate") ??
      {};
    if (source && own && source.file !== own.file && !/(?:^|\/)templates\//.test(own.file))
      result.source = { file: source.file, line: source.line };
  }
}
