import { createEngine, type Engine } from "../admission/engine.js";
import { countNote, countResult, emptySummary } from "../admission/summary.js";
import type { Json } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";
import type { AdmissionResult, InputError } from "../api/result.js";
import { UsageError } from "../api/usage-error.js";
import { sourceOf } from "../manifest/source.js";
import { parseRelease } from "../releases/release.js";
import { type Baseline, baselineOf, markBaselined } from "../report/baseline.js";
import { type Ending, type Failure, fails } from "../report/check-writer.js";
import { concealer, secretValuesOf, withoutSecrets } from "../report/secrets.js";
import { type CheckFormat, openReport } from "./check-report.js";
import { exitCodeOf } from "./exit-code.js";
import { type ClusterFlags, engineOptionsOf, type InputFlags, type LiveFlags } from "./flags.js";
import { findInputs } from "./input/find.js";
import { type Input, ReadLog } from "./input/input.js";
import { loadManifests, manifestsIn } from "./input/manifests.js";
import { gatherState } from "./input/state.js";
import { unseenWorkloadsNote } from "./input/unrendered.js";
import { optimizeIfLong } from "./optimizer.js";
import { showProgress } from "./output.js";
import { earlierVersions } from "./previous.js";

interface CheckFlags extends InputFlags, ClusterFlags, LiveFlags {
  policies?: string[];
  output: CheckFormat;
  failOn?: Failure[];
  previous?: string[];
  baseline?: string;
  explain?: boolean;
  pods: boolean;
  showObjects?: boolean;
  verbose?: boolean;
}

export async function check(paths: string[], flags: CheckFlags): Promise<number> {
  const isAudit = paths.length === 0 && !flags.kustomize;
  if (isAudit && !(flags.live && flags.policies)) {
    throw new UsageError("name what to check: files, folders, -k DIR, - for standard input, or --live with -p");
  }
  parseRelease(flags.kubeVersion);
  const showObjects = flags.showObjects === true || flags.output === "yaml";
  const observer = flags.explain
    ? new (await import("../authoring/explain/explainer.js")).Explainer(showObjects)
    : undefined;
  const options = { ...engineOptionsOf(flags), pods: flags.pods, showObjects, observer };
  const failOn = new Set<Failure>(flags.failOn ?? ["deny"]);
  const baseline = flags.baseline === undefined ? undefined : await readBaseline(flags.baseline);

  const log = new ReadLog();
  const given = await findInputs(flags.policies ?? [], { exclude: flags.exclude }, log);
  const inputs = await findInputs(paths, flags, log);
  const cluster = flags.live ? await (await import("./live/connect.js")).connect(flags, options) : undefined;
  const state = gatherState(given, inputs, log, cluster?.policies);
  const scope = { inputs: isAudit ? undefined : inputs, namespace: flags.namespace };
  const live = cluster && (await (await import("./live/check.js")).openLiveCheck(cluster, state, scope));
  const engine = createEngine(state.given, { ...(live?.options ?? options), checked: state.checked });
  const earlierVersionOf = earlierVersions([...(live?.existing ?? []), ...(await readPrevious(flags, log))], engine);
  const stateSecrets = showObjects ? [] : engine.cluster.manifestsOf("Secret").flatMap(secretValuesOf);

  const report = await openReport({ ...flags, failOn, kubeVersion: engine.kubeVersion });
  const summary: Ending["summary"] = baseline ? { ...emptySummary(), baselined: 0 } : emptySummary();
  const progress = () => `Checked ${summary.checked} objects, ${summary.denied} denied`;
  let failed = false;

  /** Returns whether it is time to flush. */
  function record(judged: AdmissionResult[], document: Manifest, oldObject: Manifest | undefined): boolean {
    let results = judged;
    if (!showObjects) {
      const secrets = stateSecrets.concat(secretValuesOf(document), oldObject ? secretValuesOf(oldObject) : []);
      results = results.map((result) => withoutSecrets(result, secrets));
    }
    for (const result of results) {
      if (baseline) summary.baselined = (summary.baselined ?? 0) + markBaselined(result, baseline);
      countResult(summary, result);
      failed ||= fails(result, failOn);
    }
    showProgress(progress);
    optimizeIfLong(summary.checked);
    return report.add(results);
  }

  for (const input of inputs) {
    for (const document of manifestsIn(input, log, { memory: state.memories.get(input) })) {
      const oldObject = earlierVersionOf(document);
      if (record(judge(engine, input, document, oldObject, log), document, oldObject)) await report.flush();
    }
  }
  for await (const [object, oldObject] of live?.audited ?? []) {
    if (record(engine.check(object, oldObject), object, oldObject)) await report.flush();
  }
  live?.logProblems(log);

  const notes = [...log.notes, ...engine.runNotes()];
  for (const note of notes) countNote(summary, note);
  summary.skipped = log.skipped;
  const conceal = concealer(stateSecrets);
  const errors: InputError[] = [
    ...log.errors,
    ...engine.errors.map((each) => ({ ...each, message: conceal(each.message) })),
  ];
  if (summary.checked === 0 && errors.length === 0) {
    const why = isAudit ? "the cluster has no object that the policies' rules match" : "no manifest was judged";
    errors.push({ message: `nothing to check: ${why}` });
  }
  await report.end({ kubeVersion: engine.kubeVersion, notes, errors, summary });
  return exitCodeOf(errors, failed || (failOn.has("unchecked") && summary.unchecked > 0));
}

/** No results for a document that waits for rendering, unless the user named its file. */
function judge(
  engine: Engine,
  input: Input,
  document: Manifest,
  oldObject: Manifest | undefined,
  log: ReadLog,
): AdmissionResult[] {
  const unrendered = input.origin === "named" ? undefined : engine.needsRendering(document);
  if (unrendered) {
    log.note({ source: sourceOf(document), ...unrendered });
    return [];
  }
  const results = engine.check(document, oldObject);
  for (const note of [input.resultNote, unseenWorkloadsNote(document)]) if (note) results[0]?.notes.push(note);
  return results;
}

/** What the base branch skips, or has not rendered, is no news. What cannot be read there would hide an update. */
async function readPrevious({ previous = [], exclude }: CheckFlags, log: ReadLog): Promise<Manifest[]> {
  const own = new ReadLog();
  const manifests = await loadManifests(previous, { exclude }, own);
  for (const error of own.errors) log.error(error);
  return manifests;
}

async function readBaseline(path: string): Promise<Baseline> {
  const log = new ReadLog();
  const [input] = await findInputs([path], {}, log);
  if (log.errors[0]) throw new UsageError(`--baseline ${path}: ${log.errors[0].message}`);
  let baseline: Baseline | undefined;
  try {
    if (input?.origin === "named") baseline = baselineOf(JSON.parse([...input.text()].join("")) as Json);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  if (!baseline) throw new UsageError(`--baseline ${path}: this is not what \`kadmit check -o json\` prints`);
  return baseline;
}
