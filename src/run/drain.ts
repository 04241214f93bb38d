import { type ControlPlane, createControlPlane } from "../admission/control-plane.js";
import type { Manifest } from "../api/manifest.js";
import { podTemplateOf } from "../api/pod.js";
import { UsageError } from "../api/usage-error.js";
import { gapNotes } from "../cluster/snapshot/gaps.js";
import { drain } from "../disruption/drain.js";
import { DRAIN_READS } from "../disruption/reads.js";
import { checkRequest } from "../disruption/plan.js";
import type { DrainOptions, DrainReport } from "../disruption/report.js";
import { sourceOf } from "../manifest/source.js";
import { parseRelease } from "../releases/release.js";
import { concealer, secretValuesOf } from "../report/secrets.js";
import { distinct } from "../sources/find.js";
import type { Host } from "../sources/host.js";
import { allManifestsIn } from "../sources/manifests.js";
import { type Reading, startReading } from "../sources/reading.js";
import { isRendered } from "../sources/render/references.js";
import { takeSnapshot } from "../sources/snapshots.js";
import { unseenWorkloadsNote } from "../sources/unrendered.js";
import { layoutOf } from "./config/layout.js";
import { readForDrain } from "./remote/drain.js";
import { openSession } from "./remote/session.js";
import type { ClusterRun } from "./repository/clusters.js";
import { excuseDrains, logRendering, mergedDrains, reportsOf } from "./repository/reports.js";
import { comparedClusters } from "./repository/since.js";
import type { LiveSettings, RunSettings } from "./settings.js";

const NO_INPUT = "name the cluster's objects: -f FILE, -f FOLDER, -f - for standard input, -k DIR, or --live";

export interface DrainSettings extends RunSettings, LiveSettings, DrainOptions {
  /** The nodes to drain together. With none, each is tried on its own. */
  nodes?: readonly string[];
}

/** `kadmit drain`, whose `-f` is `paths`. */
export async function runDrain(flags: DrainSettings, host: Host): Promise<DrainReport> {
  const layout = layoutOf(flags, host);
  const { policies = [], nodes = [], live, kubeVersion } = layout.settings;
  if (!layout.hasInput && !live && policies.length === 0) throw new UsageError(NO_INPUT);
  parseRelease(kubeVersion);
  checkRequest(nodes, layout.settings);
  const runs = await comparedClusters(flags, layout, startReading(host, "drain"));
  return mergedDrains(await reportsOf(runs, (run) => drainCluster(run, layout.hasInput), excuseDrains));
}

async function drainCluster(run: ClusterRun<DrainSettings>, hasInput: boolean): Promise<DrainReport> {
  const { settings, reading, plan } = run;
  const inputs = distinct([...run.given, ...run.inputs]);
  logRendering(
    plan,
    reading.log,
    (manifest) => manifest.kind === "PodDisruptionBudget" || podTemplateOf(manifest) !== undefined,
  );
  for (const { resultNote, file } of inputs) {
    if (resultNote) reading.log.note({ ...resultNote, source: { file, line: 1 } });
  }
  const { snapshot, others } = takeSnapshot(inputs, reading);
  const files = allManifestsIn(others, reading);

  const session = await openSession(settings, snapshot);
  if (!hasInput && !session) throw new UsageError(NO_INPUT);
  const plane = session ? await readForDrain(session, files) : createControlPlane(files, settings);
  session?.logProblems(reading.log);
  return withoutSecrets(
    drainOf(plane, plan ? files.filter((each) => !isRendered(each)) : files, settings, reading),
    plane.open().cluster.holdings.manifestsOf("Secret"),
  );
}

/** `manifests` are those that `plane` was given. */
export function drainOf(
  plane: ControlPlane,
  manifests: readonly Manifest[],
  request: Pick<DrainSettings, "nodes" | keyof DrainOptions>,
  { log, advice }: Pick<Reading, "log" | "advice">,
): DrainReport {
  for (const manifest of manifests) {
    const unseen = unseenWorkloadsNote(manifest, advice);
    if (unseen) log.note({ ...unseen, source: sourceOf(manifest) });
  }
  const engine = plane.open();
  // A run through a session has put these on record as it read.
  const gaps =
    plane.snapshot && gapNotes(plane.snapshot, [DRAIN_READS], engine.cluster.holdings.held, [], engine.namespace);
  for (const gap of gaps ?? []) log.note(gap);
  const report = drain(engine, request.nodes, request);
  return {
    ...report,
    notes: engine.accept([...log.notes, ...report.notes]),
    errors: [...log.errors, ...report.errors],
  };
}

/** A policy's message can quote a Secret that is its param. */
function withoutSecrets(report: DrainReport, secrets: readonly Manifest[]): DrainReport {
  const values = secrets.flatMap(secretValuesOf);
  if (values.length === 0) return report;
  const conceal = concealer(values);
  for (const each of [...report.notes, ...report.errors, ...report.evictions]) {
    if (each.message !== undefined) each.message = conceal(each.message);
  }
  for (const blocker of report.drains.flatMap(({ blockers }) => blockers)) blocker.cause = conceal(blocker.cause);
  return report;
}
