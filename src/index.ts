import { type ClusterOptions, createEngine, type Engine, isAdmissionReview } from "./admission/engine.js";
import { countNote, countResult, emptySummary } from "./admission/summary.js";
import type { Manifest } from "./api/manifest.js";
import type { AdmissionRequest } from "./api/request.js";
import type { AdmissionResult, CheckReport, InputError } from "./api/result.js";
import { UsageError } from "./api/usage-error.js";
import { paramKindsOf, STATE_KINDS } from "./cluster/state-kinds.js";
import { drain } from "./disruption/drain.js";
import type { DrainReport } from "./disruption/report.js";

export type { ClusterOptions } from "./admission/engine.js";
export type * from "./api/generated/policy.js";
export type { Json, JsonObject } from "./api/json.js";
export type { Manifest, Source } from "./api/manifest.js";
export type { AdmissionRequest, Operation, UserInfo } from "./api/request.js";
export type { AdmissionResult, Change, CheckReport, Finding, InputError, Note, Summary } from "./api/result.js";
export type * from "./disruption/report.js";
export type { Blocker, BudgetResult, BudgetStatus, Drain, DrainReport, Eviction } from "./disruption/report.js";
export { readManifests } from "./manifest/read.js";

/** A cluster that exists only as manifests, and answers as its API server would. */
export interface Cluster {
  /** Checks manifests and AdmissionReviews, and each workload's Pod. For this call they are also part of the cluster. */
  check(manifests: Iterable<Manifest>): CheckReport;
  /**
   * One request, or the CREATE of one manifest, with the admitted object. Throws if the request makes no sense, or if
   * the cluster was given an invalid policy: an answer without that policy could be a wrong "allowed".
   */
  admit(request: Manifest | AdmissionRequest): AdmissionResult;
  /** Drains the nodes together or, if none is named, each node on its own. Look at the report's `errors` first. */
  drain(nodes?: readonly string[]): DrainReport;
}

/** `manifests` are what the cluster holds: policies, bindings, params, Namespaces, CRDs, RBAC, workloads, budgets. */
export function createCluster(manifests: Iterable<Manifest> = [], options: ClusterOptions = {}): Cluster {
  const state = [...manifests];
  const engine = createEngine(state, options);

  return {
    check(input) {
      const documents = [...input];
      const params = paramKindsOf([...state, ...documents]);
      const checked = documents.filter(({ kind }) => STATE_KINDS.has(kind) || params.has(kind));
      return report(createEngine(state, { ...options, checked }), documents);
    },
    admit(request) {
      const result = engine.admit(requestOf(request));
      if (engine.errors.length > 0) throw new UsageError(engine.errors.map(describe).join("\n"));
      return result;
    },
    drain: (nodes) => drain(state, engine, nodes),
  };
}

function report(engine: Engine, documents: readonly Manifest[]): CheckReport {
  const results = documents.flatMap((document) => engine.check(document));
  const notes = engine.runNotes();
  const summary = emptySummary();
  for (const result of results) countResult(summary, result);
  for (const note of notes) countNote(summary, note);
  return { kubeVersion: engine.kubeVersion, results, notes, errors: engine.errors, summary };
}

function requestOf(input: Manifest | AdmissionRequest): AdmissionRequest {
  if (!("apiVersion" in input)) return input;
  return isAdmissionReview(input) ? ((input.request ?? {}) as AdmissionRequest) : { object: input };
}

function describe({ message, source }: InputError): string {
  return source ? `${source.file}:${source.line}: ${message}` : message;
}
