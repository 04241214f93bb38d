import type { Observer } from "../admission/observer.js";
import type { Manifest } from "../api/manifest.js";
import type { AdmissionResult, CheckReport } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import { parseRelease } from "../releases/release.js";
import type { Baseline } from "../report/baseline.js";
import type { Ending } from "../report/check-writer.js";
import type { Host } from "../sources/host.js";
import type { Input } from "../sources/input.js";
import { manifestsIn } from "../sources/manifests.js";
import { aside, startReading } from "../sources/reading.js";
import { skippingSnapshots, takeSnapshot } from "../sources/snapshots.js";
import { readBaseline } from "./baseline-file.js";
import { batchesOf } from "./batches.js";
import type { ApplyOptions } from "./checking.js";
import { layoutOf } from "./config/layout.js";
import { readPrevious } from "./previous.js";
import { readForCheck } from "./remote/check.js";
import { lookUpReferences } from "./remote/references.js";
import { openSession } from "./remote/session.js";
import { changedCreationPolicies, previousOf, pruning } from "./repository/changes.js";
import { checkClusters, type OpenCheck } from "./repository/check.js";
import { type Comparison, comparedClusters } from "./repository/since.js";
import { withSchemas } from "./schemas.js";
import type { LiveSettings, RunSettings } from "./settings.js";
import { gatherState } from "./state.js";
import { startChecking, Upgrading } from "./upgrade/upgrading.js";

const NO_INPUT =
  "name what to check: --render for this repository, files, folders, -k DIR, - for standard input, or --live with -p";

export interface CheckSettings extends RunSettings, LiveSettings, ApplyOptions {
  /** Files and folders with the manifests as they were. What they hold is judged as updates. */
  previous?: readonly string[];
  /** A file with an earlier report as JSON. Its findings are marked as `baselined`. */
  baseline?: string;
  /** Give each result its `explanations`. */
  explain?: boolean;
  /** A later release. The report has its answers, and only those that differ from the cluster's own. */
  upgradeTo?: string;
}

/** `kadmit check`. With `live` or a snapshot, and `policies` but no input, it audits the cluster's own objects. */
export async function runCheck(settings: CheckSettings, host: Host): Promise<CheckReport> {
  return wholeReport(await openCheck(settings, host));
}

export async function wholeReport(check: OpenCheck): Promise<CheckReport> {
  const results: AdmissionResult[] = [];
  for await (const some of check.results) results.push(...some);
  const { kubeVersion, notes, errors, summary } = check.end();
  return { kubeVersion, results, notes, errors, summary };
}

/** An `observer` follows each request, in the place of `explain`. */
export async function openCheck(flags: CheckSettings, host: Host, observer?: Observer): Promise<OpenCheck> {
  const layout = layoutOf(flags, host);
  const { policies = [], previous = [], upgradeTo, prune, since, kubeVersion, baseline: file } = layout.settings;
  const isAudit = !layout.hasInput;
  if (isAudit && (since !== undefined || (policies.length === 0 && upgradeTo === undefined)))
    throw new UsageError(NO_INPUT);
  if (since !== undefined && previous.length > 0)
    throw new UsageError("--since takes the place of --previous; pass one of them");
  if (prune && since === undefined && previous.length === 0)
    throw new UsageError("--prune needs --previous, to know what is gone");
  parseRelease(kubeVersion);
  parseRelease(upgradeTo);
  const reading = startReading(host);
  const baseline = file === undefined ? undefined : await readBaseline(file, aside(reading));

  const runs = await comparedClusters(flags, layout, reading);
  const check = await checkClusters(runs, (run) => openCluster(run, isAudit, baseline, observer));
  function end(): Ending {
    const ending = check.end();
    if (ending.summary.checked === 0 && ending.errors.length === 0) {
      const why = isAudit ? "the cluster has no object that the policies' rules match" : "no manifest was judged";
      ending.errors.push({ message: `nothing to check: ${why}` });
    }
    return ending;
  }
  return { ...check, end };
}

async function openCluster(
  run: Comparison<CheckSettings>,
  isAudit: boolean,
  baseline?: Baseline,
  observer?: Observer,
): Promise<OpenCheck> {
  const { settings, reading } = run;
  const { host } = reading;
  const { exclude, explain, upgradeTo, apply, fieldManager, forceConflicts, since } = settings;
  const prune = settings.prune || since !== undefined;

  const { snapshot, others: given } = takeSnapshot(run.given, reading);
  const inputs = skippingSnapshots(run.inputs, reading);
  const previous =
    since === undefined ? await readPrevious(settings.previous ?? [], exclude, reading) : previousOf(run);
  const session = await openSession(settings, snapshot);
  if (isAudit && !session) throw new UsageError(NO_INPUT);
  const state = gatherState({ given, checked: inputs }, reading, session?.policies);
  const scope = {
    inputs: isAudit ? undefined : [...inputs, ...(prune ? previous.inputs : [])],
    namespace: settings.namespace,
    everything: upgradeTo !== undefined,
  };
  const live = session && (await readForCheck(session, state, scope, aside(reading)));

  // A quota that only the cluster has makes the input's workloads state too.
  const held = live?.state.objects.some(({ kind }) => kind === "ResourceQuota") && [
    ...state.given,
    ...live.state.objects,
  ];
  const { checked } = held ? gatherState({ given: [], checked: inputs }, aside(reading), held) : state;

  function* allIn(some: readonly Input[]): Generator<Manifest> {
    for (const input of some) yield* manifestsIn(input, aside(reading));
  }

  const checking = startChecking(
    { given: state.given, options: withSchemas({ ...settings, ...live?.options }, reading), live: live?.state },
    upgradeTo,
    {
      checked,
      given: () => allIn(given),
      isAudit,
      stored: live?.existing,
      previous: previous.manifests,
      apply,
      fieldManager,
      forceConflicts,
      prune,
      hasUser: settings.userInfo !== undefined,
      pruning: pruning(run),
      retried: changedCreationPolicies(run, run.before),
      baseline,
      explain,
      observer,
      showSecrets: !!settings.showObjects,
    },
    reading,
  );
  const progress = () => `Checked ${checking.summary.checked} objects, ${checking.summary.denied} denied`;

  async function* results(): AsyncGenerator<AdmissionResult[]> {
    for (const batch of batchesOf(inputs, reading, state)) {
      checking.expect(batch);
      host.progress?.(progress);
      yield* batch.map(([document, input]) => checking.judge(document, input));
    }
    if (!isAudit) yield* checking.removals();
    if (session) await lookUpReferences(checking.references, session.source);
    for await (const [object, oldObject] of live?.audited ?? []) {
      host.progress?.(progress);
      yield checking.audit(object, oldObject);
    }
    if (checking instanceof Upgrading) yield* checking.rules();
  }

  function end(): Ending {
    session?.logProblems(reading.log);
    return { ...checking.end(), skipped: reading.log.skipped };
  }

  return { kubeVersion: checking.engine.kubeVersion, results: results(), end };
}
