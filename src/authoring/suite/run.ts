import { type ControlPlane, type RunOptions } from "../../admission/control-plane.js";
import type { Engine } from "../../admission/engine.js";
import { foreignPolicies } from "../../admission/other-engines/policy-engine.js";
import type { KubeObject, Manifest, Source } from "../../api/manifest.js";
import { hasCode, note } from "../../api/notes/catalogue.js";
import type { AdmissionRequest } from "../../api/request.js";
import type { AdmissionResult, InputError, Note } from "../../api/result.js";
import { UsageError } from "../../api/usage-error.js";
import { drain } from "../../disruption/drain.js";
import { podOf } from "../../kinds/shared/workload-pod.js";
import { Explainer } from "../explain/explainer.js";
import type { Coverage } from "./coverage.js";
import { mutationProblems } from "./mutation.js";
import type { Planes } from "./planes.js";
import { Recorder } from "./recorder.js";
import { type Reader, resolveAll, resolveOne } from "./references.js";
import { type Expectation, type Suite, SuiteError, type TestCase } from "./suite.js";
import { drainProblems, outcomeProblems, remarkProblems } from "./verdict.js";

export interface CaseResult {
  name: string;
  source?: Source;
  passed: boolean;
  /** What was expected and what happened instead, a line each. */
  differences: string[];
  notes: Note[];
  /** With `--explain`, on a case that failed: for its object, and then for that one's Pod. */
  explained?: Pick<AdmissionResult, "podOf" | "explanations">[];
  /** Why the case could not be judged. It has then neither passed nor failed. */
  notEvaluated?: string;
}

export function notEvaluated(reason: string): Omit<CaseResult, "name" | "source"> {
  return {
    passed: false,
    differences: [],
    notes: [note("policy-not-evaluated", `Not evaluated: ${reason}.`)],
    notEvaluated: reason,
  };
}

export interface SuiteRun {
  readonly results: CaseResult[];
  readonly errors: InputError[];
  /** The objects that the cases used, so that a report can keep their Secrets' values out. */
  readonly manifests: Manifest[];
}

type Judged = Pick<CaseResult, "differences" | "notes">;

const POLICY_PLUGINS = [
  "MutatingAdmissionPolicy",
  "ValidatingAdmissionPolicy",
  "PodSecurityPolicy",
  "PodSecurity",
  "MutatingAdmissionWebhook",
  "ValidatingAdmissionWebhook",
];

/** A fragment rarely states the resources that a quota asks for. */
const QUOTA = "ResourceQuota";

/** One case's run in a cluster. */
class Bench {
  readonly recorder = new Recorder();
  readonly engine: Engine;

  constructor(
    readonly plane: ControlPlane,
    private readonly isStrict: boolean = true,
  ) {
    this.engine = this.open([], { showObjects: true, observer: this.recorder });
    const [error] = this.engine.errors;
    if (error) throw new SuiteError(error.message, error.source);
  }

  /** A case that expects a refusal which only strictness gives has asked for it. */
  for({ strict, expect }: TestCase, own: readonly Manifest[]): Bench {
    const isStrict = strict || expect.pattern.by === "Validation" || expect.pattern.by === QUOTA;
    if (own.length === 0) return new Bench(this.plane, isStrict);
    return new Bench(this.plane.with(own), isStrict);
  }

  get plain(): Engine {
    return this.open(POLICY_PLUGINS);
  }

  get explaining(): Engine {
    return this.open([], { observer: new Explainer(false) });
  }

  private open(without: readonly string[], options?: RunOptions): Engine {
    const disableAdmissionPlugins = this.isStrict ? without : [...without, QUOTA];
    return this.plane.open({ ...options, disableAdmissionPlugins, fragments: !this.isStrict });
  }
}

/** Only the cases that pass count towards coverage. A case that cannot run is an error, and the others still do. */
export function runSuite(suite: Suite, read: Reader, coverage: Coverage, planes: Planes, explain = false): SuiteRun {
  const run: SuiteRun = { results: [], errors: [], manifests: [] };

  function attempt(source: Source | undefined, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof SuiteError || error instanceof UsageError)) throw error;
      run.errors.push({ message: error.message, source: (error instanceof SuiteError && error.source) || source });
    }
  }

  function runCase(testCase: TestCase, shared: Bench): void {
    const own = testCase.cluster.flatMap((each) => resolveAll(each, read));
    const [object, oldObject] = [resolveOne(testCase.object, read), resolveOne(testCase.oldObject, read)];
    run.manifests.push(...own, ...[object, oldObject].filter((each) => each !== undefined));
    const bench = shared.for(testCase, own);
    const { validating, mutating } = bench.engine.policies;
    if (own.length > 0 || run.results.length === 0) {
      const foreign = foreignPolicies(bench.engine.policies).map(({ policy }) => policy);
      for (const policy of [...validating.policies, ...mutating.policies, ...foreign]) coverage.declare(policy);
    }

    const { operation, subResource, userInfo, name, source } = testCase;
    const request = { operation, subResource, userInfo, object, oldObject };
    const judged = testCase.drain ? judgeDrain(testCase, bench) : judgeRequest(testCase, request, bench);
    const passed = judged.differences.length === 0;
    if (passed) for (const sighting of bench.recorder.sightings) coverage.add(sighting);
    const explained =
      explain && !passed && !testCase.drain
        ? resultsOf(request, bench.explaining).map((each) => ({ podOf: each.podOf, explanations: each.explanations }))
        : undefined;
    run.results.push({
      name,
      source,
      passed,
      ...judged,
      ...(explained && { explained }),
    });
  }

  attempt(suite.source, () => {
    const state = suite.cluster.flatMap((each) => resolveAll(each, read));
    for (const manifest of state) run.manifests.push(manifest);
    const shared = new Bench(planes.over(state, suite.options));
    for (const testCase of suite.cases) attempt(testCase.source, () => runCase(testCase, shared));
  });
  return run;
}

function judgeDrain({ drain: nodes, expect }: TestCase, bench: Bench): Judged {
  const report = drain(bench.engine, nodes);
  const [error] = report.errors;
  if (error) throw new SuiteError(error.message, error.source);
  return { differences: drainProblems(expect, report), notes: report.notes.filter(({ unchecked }) => unchecked) };
}

function resultsOf(request: AdmissionRequest, engine: Engine): AdmissionResult[] {
  const { operation, subResource, object, oldObject, userInfo } = request;
  const hasPods = object && !subResource && (operation === "CREATE" || (operation === "UPDATE" && oldObject));
  return hasPods ? engine.check(object, oldObject ?? undefined, userInfo) : [engine.admit(request)];
}

function judgeRequest({ expect }: TestCase, request: AdmissionRequest, bench: Bench): Judged {
  const { engine, recorder } = bench;
  const results = resultsOf(request, engine);
  const error = engine.errors.pop();
  if (error) throw new SuiteError(error.message, error.source);

  const applied = new Set([...recorder.appliedNames, ...results.flatMap((result) => podPluginsFor(result, engine))]);
  function problemsOf(wanted: Expectation, answers: readonly AdmissionResult[], sent: AdmissionRequest): string[] {
    const problems = [...outcomeProblems(wanted, answers, applied), ...remarkProblems(wanted, answers)];
    if (!wanted.mutated || problems.length > 0) return problems;
    return mutationProblems(bench.plain, sent, wanted.mutated, answers[0]?.object);
  }

  const differences = problemsOf(expect, expect.pod ? results.slice(0, 1) : results, request);
  if (expect.pod && differences.length === 0) {
    const [workload, pod] = results;
    const made = workload?.object && podOf(workload.object as KubeObject, engine.cluster.release);
    const problems =
      made && pod ? problemsOf(expect.pod, [pod], { object: made.pod, userInfo: made.user }) : ["none was judged"];
    differences.push(...problems.map((problem) => `its Pod: ${problem}`));
  }
  const notes = results.flatMap((result) => result.notes).filter((each) => each.unchecked || hasCode("fragment")(each));
  // The likeliest reason for a case that meets no policy.
  if (differences.length > 0 && applied.size === 0)
    notes.push(...engine.runNotes().filter(hasCode("policy-unbound", "binding-without-policy", "kind-not-known")));
  return { differences, notes };
}

/** Pod Security and PodSecurityPolicy are policies too, where the cluster has set them up. */
function podPluginsFor({ kind, namespace = "" }: AdmissionResult, { cluster }: Engine): string[] {
  if (kind !== "Pod") return [];
  const labels = Object.keys(cluster.get("Namespace", "", namespace)?.metadata.labels ?? {});
  return [
    ...(labels.some((label) => label.startsWith("pod-security.kubernetes.io/")) ? ["PodSecurity"] : []),
    ...(cluster.list("PodSecurityPolicy.policy").length > 0 ? ["PodSecurityPolicy"] : []),
  ];
}
