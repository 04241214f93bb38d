import type { KubeObject } from "../api/manifest.js";
import type { AdmissionResult } from "../api/result.js";
import type { Bindings, Evaluation } from "../cel/environment.js";
import type { Expression } from "../policy/expression.js";
import type { Binding, Policy } from "./matching/policy-set.js";

/** Follows requests through the chain, for explanations and coverage. Without one, none of this is worked out. */
export interface Observer {
  /** The object after a step (`decoding`, `defaults`, a plugin's name, `preparation`). It will change: copy it. */
  stepped?(step: string, object: KubeObject): void;
  /** A rule, a selector or a missing param kept the policy, or one binding of it, from the request. */
  excluded?(policy: Policy, binding: Binding | undefined, exclusion: Exclusion): void;
  /** The same for another engine's policy, in its own terms. */
  passedOver?(policy: Policy, binding: Binding | undefined, rule: string | undefined, reason: string): void;
  /** A policy's match conditions let the request through, so its validations or mutations run. */
  applied?(policy: Policy, binding: Binding): void;
  /** A variable is told before the expression that first used it. `bindings` hold only during the call. */
  evaluated?(
    policy: Policy,
    binding: Binding,
    expression: Expression,
    evaluation: Evaluation,
    bindings: Bindings,
  ): void;
  /** What became of a mutation that was evaluated, and the object after it. */
  mutated?(
    policy: Policy,
    expression: Expression,
    outcome: "changed" | "unchanged" | "failed",
    object: KubeObject,
  ): void;
  /** The last event of each request. */
  finished?(result: AdmissionResult): void;
}

/** The field of the policy's `matchConstraints`, or of the binding's `matchResources` or spec, that excluded it. */
export type Exclusion = "resourceRules" | "excludeResourceRules" | "objectSelector" | "namespaceSelector" | "paramRef";
