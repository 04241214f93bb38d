import { type ClusterOptions, type ControlPlane, createControlPlane } from "../admission/control-plane.js";
import { mentions } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";
import { UsageError } from "../api/usage-error.js";
import type { LintReport } from "../authoring/lint/diagnostic.js";
import { lint } from "../authoring/lint/lint.js";
import { withOtherEngines } from "../authoring/lint/other-engines.js";
import { parseRelease } from "../releases/release.js";
import type { Host } from "../sources/host.js";
import { allManifestsIn } from "../sources/manifests.js";
import { type Reading, startReading } from "../sources/reading.js";
import { STAND_IN } from "../sources/render/unknown.js";
import { skippingSnapshots } from "../sources/snapshots.js";
import { layoutOf } from "./config/layout.js";
import type { ClusterRun } from "./repository/clusters.js";
import { excuseDiagnostics, logRendering, mergedLint, reportsOf } from "./repository/reports.js";
import { comparedClusters } from "./repository/since.js";
import { withSchemas } from "./schemas.js";
import type { RunSettings } from "./settings.js";
import { flattened } from "./snapshot/flatten.js";

/** `kadmit lint`. `policies` are what the linted objects refer to. */
export async function runLint(flags: RunSettings, host: Host): Promise<LintReport> {
  const layout = layoutOf(flags, host);
  if (!layout.hasInput) throw new UsageError("name what to lint: files, folders, -k DIR, or - for standard input");
  parseRelease(layout.settings.kubeVersion);
  const runs = await comparedClusters(flags, layout, startReading(host, "lint"));
  const report = mergedLint(await reportsOf(runs, lintCluster, excuseDiagnostics));
  if (report.summary.linted === 0 && report.errors.length === 0) {
    report.errors.push({ message: "nothing to lint: no policy, binding or budget was found" });
  }
  return report;
}

async function lintCluster({ settings, reading, given, inputs, plan }: ClusterRun<RunSettings>): Promise<LintReport> {
  const context = allManifestsIn(given, reading);
  const all = allManifestsIn(skippingSnapshots(inputs, reading), reading);
  // A policy or a budget with a stand-in in it would be blamed for that.
  const isLinted = ({ apiVersion }: Manifest) => /^(?:admissionregistration\.k8s\.io|policy)\//.test(apiVersion);
  const manifests = all.filter((each) => !(plan && isLinted(each) && mentions(each, STAND_IN)));
  logRendering(plan, reading.log, isLinted);
  const plane = createControlPlane(context, withSchemas(settings, reading));
  return lintOf(plane, { manifests, context: flattened(context, plane) }, settings, reading);
}

/** `context` are the manifests that `plane` was made from. */
export function lintOf(
  plane: ControlPlane,
  { manifests, context }: { manifests: readonly Manifest[]; context: readonly Manifest[] },
  { assumeBindings }: ClusterOptions,
  { log, advice }: Pick<Reading, "log" | "advice">,
): LintReport {
  const engine = plane.open({ checked: manifests });
  const report = withOtherEngines(
    lint(manifests, context, engine, { assumeBindings, piped: advice.piped }),
    manifests,
    engine,
  );
  return {
    ...report,
    notes: engine.accept([...log.notes, ...report.notes]),
    errors: [...log.errors, ...report.errors],
  };
}
