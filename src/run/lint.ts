import { type ClusterOptions, type ControlPlane, createControlPlane } from "../admission/control-plane.js";
import type { Manifest } from "../api/manifest.js";
import { UsageError } from "../api/usage-error.js";
import type { LintReport } from "../authoring/lint/diagnostic.js";
import { lint } from "../authoring/lint/lint.js";
import { parseRelease } from "../releases/release.js";
import { findInputs } from "../sources/find.js";
import type { Host } from "../sources/host.js";
import { allManifestsIn, loadManifests } from "../sources/manifests.js";
import { type Reading, startReading } from "../sources/reading.js";
import { skippingSnapshots } from "../sources/snapshots.js";
import { withSchemas } from "./schemas.js";
import { hasInput, type RunSettings } from "./settings.js";
import { flattened } from "./snapshot/flatten.js";

/** `kadmit lint`. `policies` are what the linted objects refer to. */
export async function runLint(settings: RunSettings, host: Host): Promise<LintReport> {
  const { paths = [], policies = [], exclude } = settings;
  if (!hasInput(settings)) throw new UsageError("name what to lint: files, folders, -k DIR, or - for standard input");
  parseRelease(settings.kubeVersion);
  const reading = startReading(host, "lint");
  const context = await loadManifests(policies, { exclude }, reading);
  const manifests = allManifestsIn(skippingSnapshots(await findInputs(paths, settings, reading), reading), reading);

  const plane = createControlPlane(context, withSchemas(settings, reading));
  const report = lintOf(plane, { manifests, context: flattened(context, plane) }, settings, reading);
  if (report.summary.linted === 0 && report.errors.length === 0) {
    report.errors.push({ message: "nothing to lint: no policy, binding or budget was found" });
  }
  return report;
}

/** `context` are the manifests that `plane` was made from. */
export function lintOf(
  plane: ControlPlane,
  { manifests, context }: { manifests: readonly Manifest[]; context: readonly Manifest[] },
  { assumeBindings }: ClusterOptions,
  { log, advice }: Pick<Reading, "log" | "advice">,
): LintReport {
  const engine = plane.open({ checked: manifests });
  const report = lint(manifests, context, engine, { assumeBindings, piped: advice.piped });
  return {
    ...report,
    notes: engine.accept([...log.notes, ...report.notes]),
    errors: [...log.errors, ...report.errors],
  };
}
