import type { KubeObject } from "../../api/manifest.js";
import { CelError } from "../../cel/values.js";
import { applyDefaults } from "../../kinds/lifecycle.js";
import type { Expression } from "../../policy/expression.js";
import { POLICY_BUDGET } from "../../policy/scope.js";
import { scopeFor } from "../matching/conditions.js";
import { objectKindOf, RequestInputs } from "../matching/inputs.js";
import type { Invocation } from "../matching/invocations.js";
import type { Review } from "../plugin.js";
import { Origins } from "./origins.js";
import { mergeIn, type Outcome, patchWith } from "./patchers.js";

/** Runs one mutation on `object`, which it leaves as it is. Each has its own budget, and computes variables afresh. */
export function mutate(invocation: Invocation, expression: Expression, object: KubeObject, review: Review): Outcome {
  const origins = new Origins();
  const scope = scopeFor(invocation, new RequestInputs(review, invocation.resource, object), POLICY_BUDGET, review);
  scope.tracer = origins.tracer;
  const value = scope.evaluate(expression);
  if (value instanceof CelError) return { error: value.message };

  const kind = objectKindOf(invocation.resource, review);
  const patcher = expression.role === "jsonPatch" ? patchWith : mergeIn;
  const outcome = patcher(value, { review, kind, object, origins });
  if (!("object" in outcome) || kind.origin !== "built-in") return outcome;
  if (kind !== review.kind) {
    // Kubernetes oddity: it converts straight to the requested version, and built-in kinds have no such conversion.
    const [from, to] = [kind, review.kind].map((each) => `(${each.version}.${each.kind})`);
    return { error: `converting ${from} to ${to}: unknown conversion` };
  }
  if (outcome.object === object) return outcome;
  // A Secret's `stringData` is folded into its `data` only when the round ends.
  const { stringData } = outcome.object;
  if (stringData) delete outcome.object.stringData;
  applyDefaults(kind, outcome.object, review.cluster.release);
  if (stringData) outcome.object.stringData = stringData;
  return outcome;
}
