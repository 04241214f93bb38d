import type { Manifest, Source } from "./manifest.js";
import type { Json } from "./json.js";
import type { Operation } from "./request.js";

/** Something that kadmit has to say, as opposed to the server. */
export interface Note {
  /** A stable name for the cause, such as `namespace-assumed`. The manual lists them. */
  code: string;
  /** What happened, and what to supply or do about it. */
  message: string;
  /** The answer rests on something that kadmit could not know. */
  unchecked: boolean;
  source?: Source;
  /** With `--render`: the cluster that it is about. */
  cluster?: string;
}

/** Input that could not be used. */
export interface InputError {
  message: string;
  source?: Source;
  /** With `--render`: the cluster that it is about. */
  cluster?: string;
}

/** One value that a mutation added, changed or removed. */
export interface Change {
  path: string;
  before?: Json;
  after?: Json;
}

/** One thing that one plugin or policy did with a request. */
export interface Finding {
  action: "deny" | "warn" | "audit" | "mutate";
  /** The admission plugin, or the step `Decoding` or `Validation`. */
  plugin: string;
  policy?: string;
  binding?: string;
  message: string;
  /** The part of the policy that spoke, such as `spec.validations[1]`. */
  rule?: string;
  /** Where that part is written. */
  policySource?: Source;
  /** Where the field at fault is written, if one is known. */
  source?: Source;
  /** The text of that line, unless it is long or may hold a Secret's value. */
  sourceText?: string;
  /** The policy could not be evaluated, as opposed to finding the object wanting. */
  error?: true;
  /** What a mutation did. */
  changes?: Change[];
  /** The baseline has it, so it fails no run. */
  baselined?: true;
}

/** A value that an expression saw. */
export interface Evidence {
  /** The part of the expression that read it. */
  expression: string;
  /** As CEL text; "absent" if there is no such field. */
  value: string;
  /** Where it is, such as `object.spec.containers[1].image`. */
  field?: string;
  /** The name of the container, or other list item, that holds the field. */
  item?: string;
  /** The same for the nearest item inside that one, such as a variable of the container. */
  innerItem?: string;
  /** The default, plugin or policy that set it, if the manifest did not. */
  setBy?: string;
}

/** A smallest part of an expression that decided its result. */
export interface Clause {
  expression: string;
  value: string;
  evidence: Evidence[];
}

/** Why a policy did or did not act on a request. */
export interface Explanation {
  policy: string;
  binding?: string;
  outcome: "passed" | "failed" | "skipped";
  /** The expression that failed, or the rule, selector or condition that kept the policy away. */
  rule?: string;
  reason?: string;
  clauses: Clause[];
  /** CEL cost: of the dearest expression against the limit for one, and of all of them against the budget. */
  cost?: { dearest: number; limit: number; total: number; budget: number };
}

/** The API server's answer to one request. */
export interface AdmissionResult {
  /** With `--render`: the cluster that it is about. */
  cluster?: string;
  source?: Source;
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
  operation: Operation;
  /** Set on the Pod that a workload's controller would create. */
  podOf?: { kind: string; name: string };
  allowed: boolean;
  code?: number;
  reason?: string;
  message?: string;
  /** The server's warnings, and no others. */
  warnings: string[];
  /** The server reports one refusal; these are all of them, with every warning, audit entry and mutation. */
  findings: Finding[];
  notes: Note[];
  /** The admitted object. */
  object?: Manifest;
  /** With `kadmit check --explain`. */
  explanations?: Explanation[];
  /** Those of `warnings` that the baseline has, and no finding stands for. */
  baselinedWarnings?: string[];
}

export interface Summary {
  checked: number;
  denied: number;
  warned: number;
  mutated: number;
  unchecked: number;
  skipped: number;
  /** With a baseline: how many findings it has. */
  baselined?: number;
  /** With `--upgrade-to`: the earlier release, and for how many documents the answer differs. */
  upgrade?: { from: string; differing: number };
}

export interface CheckReport {
  kubeVersion: string;
  results: AdmissionResult[];
  /** Notes on the run, or on a document that was not judged. */
  notes: Note[];
  errors: InputError[];
  summary: Summary;
}
