import type { Binding, Policy } from "../../admission/matching/policy-set.js";
import type { Observer } from "../../admission/observer.js";
import type { Evaluation } from "../../cel/environment.js";
import type { Expression } from "../../policy/expression.js";
import type { Sighting } from "./coverage.js";

/** Keeps what the policies did in one case. */
export class Recorder implements Observer {
  readonly appliedNames: Set<string> = new Set();
  readonly sightings: Sighting[] = [];

  applied(policy: Policy, binding: Binding): void {
    this.appliedNames.add(policy.name).add(binding.name);
  }

  evaluated(policy: Policy, _binding: Binding, expression: Expression, { value }: Evaluation): void {
    const { role } = expression;
    // An error is neither result: it shows nothing of what the expression is meant to tell apart.
    if ((role !== "validation" && role !== "condition") || typeof value !== "boolean") return;
    this.sightings.push({ policy, expression, passed: value });
    if (role === "condition" && !value) this.excluded(policy);
  }

  mutated(policy: Policy, expression: Expression, outcome: "changed" | "unchanged" | "failed"): void {
    if (outcome !== "failed") this.sightings.push({ policy, expression, passed: outcome === "changed" });
  }

  /** A mutation that always has something to change can leave an object alone only by not applying to it. */
  excluded(policy: Policy): void {
    for (const expression of policy.compiled.mutations)
      if (expression) this.sightings.push({ policy, expression, passed: false });
  }
}
