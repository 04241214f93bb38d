// The runs over manifests that are in memory already.
import { type ClusterOptions, createControlPlane } from "../admission/control-plane.js";
import type { Engine } from "../admission/engine.js";
import type { Json } from "../api/json.js";
import { isAdmissionReview, type Manifest } from "../api/manifest.js";
import type { AdmissionRequest } from "../api/request.js";
import type { AdmissionResult, CheckReport } from "../api/result.js";
import { throwIfAny, UsageError } from "../api/usage-error.js";
import { createEvaluator, type Evaluated, type Subjects } from "../authoring/evaluate.js";
import type { LintReport } from "../authoring/lint/diagnostic.js";
import type { DrainOptions, DrainReport } from "../disruption/report.js";
import { type Baseline, baselineOf } from "../report/baseline.js";
import { splitSnapshot } from "../cluster/snapshot/snapshot.js";
import { ReadLog } from "../sources/read-log.js";
import { adviceFor, type Reading } from "../sources/reading.js";
import { repeatedKeyNotes } from "../sources/repeated-keys.js";
import type { ApplyOptions } from "./checking.js";
import { drainOf } from "./drain.js";
import { lintOf } from "./lint.js";
import { flattened } from "./snapshot/flatten.js";
import { startChecking, Upgrading } from "./upgrade/upgrading.js";

/** Once `apply` is given, the objects that the cluster was made with are the stored ones. */
export interface CheckOptions extends ApplyOptions {
  /** The manifests as they were. What they hold is judged as updates. */
  previous?: Iterable<Manifest>;
  /** An earlier report. Its findings are marked as `baselined`. */
  baseline?: CheckReport;
  /** Give each result its `explanations`. */
  explain?: boolean;
  /** A later release. The report has its answers, and only those that differ from the cluster's own. */
  upgradeTo?: string;
}

/** A cluster that exists only as manifests, and answers as its API server would. No call changes a later one. */
export interface Cluster {
  /** Checks manifests and AdmissionReviews, and each workload's Pod. For this call they are also part of the cluster. */
  check(manifests: Iterable<Manifest>, options?: CheckOptions): CheckReport;
  /**
   * One request, or the CREATE of one manifest, with the admitted object. Throws if the request makes no sense, or if
   * the cluster was given an invalid policy: an answer without that policy could be a wrong "allowed".
   */
  admit(request: Manifest | AdmissionRequest): AdmissionResult;
  /** Drains the nodes together or, if none is named, each node on its own. Look at the report's `errors` first. */
  drain(nodes?: readonly string[], options?: DrainOptions): DrainReport;
  /** Lints the policies, bindings and budgets among the manifests. The cluster has what they refer to. */
  lint(manifests: Iterable<Manifest>): LintReport;
  /** One CEL expression, on objects as a policy would see them. Throws if it does not compile. */
  evaluate(expression: string, subjects?: Subjects): Evaluated;
}

/** `manifests` are what the cluster holds: policies, bindings, params, Namespaces, CRDs, RBAC, workloads, budgets. */
export function createCluster(manifests: Iterable<Manifest> = [], options: ClusterOptions = {}): Cluster {
  const state = [...manifests];
  const plane = createControlPlane(state, options);
  const { others } = splitSnapshot(state);
  // Wrong options are thrown here, and not by the first call.
  plane.open();
  const stateNotes = state.flatMap(repeatedKeyNotes);

  function readingOf(command: Parameters<typeof adviceFor>[0], input: readonly Manifest[]): Omit<Reading, "host"> {
    const log = new ReadLog();
    for (const note of [...stateNotes, ...input.flatMap(repeatedKeyNotes)]) log.note({ ...note });
    return { log, advice: adviceFor(command) };
  }

  return {
    check(input, { previous = [], baseline, upgradeTo, ...settings } = {}) {
      const checked = [...input];
      const checking = startChecking(
        { given: state, options, plane },
        upgradeTo,
        {
          ...settings,
          checked,
          given: () => others,
          previous: [...previous],
          baseline: baseline && baselineIn(baseline),
          showSecrets: true,
        },
        readingOf("check", checked),
      );
      const results = [...checked.map((document) => checking.judge(document)), ...checking.removals()].flat();
      if (checking instanceof Upgrading) results.push(...[...checking.rules()].flat());
      const { kubeVersion, notes, errors, summary } = checking.end();
      return { kubeVersion, results, notes, errors, summary };
    },
    admit: (request) => answerOf(plane.open(), (engine) => engine.admit(requestOf(request))),
    drain: (nodes, how) => drainOf(plane, others, { ...how, nodes }, readingOf("drain", [])),
    lint(input) {
      const linted = [...input];
      return lintOf(plane, { manifests: linted, context: flattened(state, plane) }, options, readingOf("lint", linted));
    },
    evaluate: (expression, subjects = {}) =>
      answerOf(plane.open({ checked: subjects.object && [subjects.object] }), (engine) =>
        createEvaluator(expression, engine)(subjects),
      ),
  };
}

/** An answer that has no place for errors is not given if there are any. */
function answerOf<Answer>(engine: Engine, ask: (engine: Engine) => Answer): Answer {
  const answer = ask(engine);
  throwIfAny(engine.errors);
  return answer;
}

function baselineIn(report: CheckReport): Baseline {
  const baseline = baselineOf(report as unknown as Json);
  if (!baseline) throw new UsageError("the baseline is not a report of `check`");
  return baseline;
}

function requestOf(input: Manifest | AdmissionRequest): AdmissionRequest {
  if (!("apiVersion" in input)) return input;
  return isAdmissionReview(input) ? ((input.request ?? {}) as AdmissionRequest) : { object: input };
}
