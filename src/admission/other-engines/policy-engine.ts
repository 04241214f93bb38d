// What kadmit needs of an engine that a cluster runs behind webhooks.
import type { KubeObject } from "../../api/manifest.js";
import type { Refusal } from "../../api/refusal.js";
import type { Operation } from "../../api/request.js";
import type { Holdings } from "../../cluster/holdings.js";
import type { Reads } from "../../cluster/needs.js";
import type { Expression } from "../../policy/expression.js";
import type { Kind } from "../../schema/kind.js";
import type { Binding, Policy } from "../matching/policy-set.js";
import type { Policies, Review } from "../plugin.js";
import type { Lookups } from "./kyverno/lookups.js";

export interface PolicyEngine {
  /** As findings name it. */
  readonly name: string;
  readonly reads: Reads;
  /** Undefined if the state has none of its policies. */
  load(state: EngineState): Installation | undefined;
  /** Whether all that this webhook would do with the request is to run the engine's policies. */
  answersFor(webhook: string, review: Review): boolean;
}

export interface EngineState {
  readonly holdings: Holdings;
  /** For a namespaced policy that names none. */
  readonly namespace: string;
  /** What `read` makes of each object of these kinds. An object of the wrong shape is an input error, and is left out. */
  each<Made>(groupKinds: readonly string[], read: (object: KubeObject) => Made | readonly Made[]): Made[];
}

/** An engine with one cluster's policies. */
export interface Installation {
  readonly policies: readonly ForeignPolicy[];
  /** Templates that no Constraint uses. */
  readonly idle?: readonly Policy[];
  /** Why the engine would not look at the request at all, if so. */
  passesOver(review: Review): string | undefined;
  mutate(review: Review): Refusal | undefined;
  validate(review: Review): Refusal | undefined;
}

export interface ForeignPolicy {
  /** What explanations, coverage and lint see. It has no expressions if the policy is not written in CEL. */
  readonly policy: Policy;
  /** Gatekeeper's Constraint, where `policy` is its template. */
  readonly binding?: Binding;
  readonly phase: "mutating" | "validating";
  /** Why it can be evaluated for no request. */
  readonly obstacle?: string;
  /** Whether it may match some request of this sort. */
  covers(kind: Kind, operation: Operation): boolean;
  /** It changes nothing. `standIns` take the place of the cluster and the network in a test. */
  judge(review: Review, standIns?: Lookups): Verdict;
}

export interface Remark {
  readonly expression: Expression;
  readonly message: string;
  readonly isError?: boolean;
}

/** The object as one mutation left it. */
export interface Mutated {
  readonly expression: Expression;
  readonly object: KubeObject;
}

/** `skip` is for a request that it matches, and that a condition or an exception spares. */
export type Verdict =
  | { readonly status: "unmatched" | "skip" }
  | { readonly status: "pass"; readonly mutations?: readonly Mutated[] }
  | { readonly status: "fail" | "error"; readonly remarks: readonly Remark[] }
  | { readonly status: "unknown"; readonly reason: string };

export const UNMATCHED: Verdict = { status: "unmatched" };

export function foreignPolicies({ others }: Policies): ForeignPolicy[] {
  return [...others.values()].flatMap(({ policies }) => policies);
}
