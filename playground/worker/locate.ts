// A policy's finding says where the policy is written. The page also shows which field of the manifest it is about.
import type { Manifest, Source } from "../../src/api/manifest.js";
import type { AdmissionResult } from "../../src/api/result.js";
import { locate, sourceOf } from "../../src/manifest/source.js";
import { groundsOf } from "../../src/run/grounds.js";

const lineOf = (source: Source | undefined): string => `${source?.file}:${source?.line}`;

/** Gives each finding that has no `source` that of the first field it read, or else of its object's name. */
export function locateFindings(results: readonly AdmissionResult[], manifests: readonly Manifest[]): void {
  const byLine = new Map<string, Manifest | undefined>();
  // Objects that start on one line cannot be told apart.
  for (const manifest of manifests) {
    const line = lineOf(sourceOf(manifest));
    byLine.set(line, byLine.has(line) ? undefined : manifest);
  }
  for (const result of results) {
    const document = byLine.get(lineOf(result.source));
    if (!document) continue;
    for (const finding of result.findings.filter(({ source, action }) => !source && action !== "mutate")) {
      const path = groundsOf(finding, result, document, () => [result]).find((ground) => ground.path)?.path;
      finding.source = locate(document, path ?? ["metadata", "name"]);
    }
  }
}
