// The steps of one policy on one request. A step that gives no verdict hands over to the next.
import { CelError } from "../../../cel/values.js";
import type { Expression } from "../../../policy/expression.js";
import type { Policy } from "../../matching/policy-set.js";
import type { Remark, Verdict } from "../policy-engine.js";
import { compileObstacle } from "../verdicts.js";
import type { Evaluate, Run } from "./scope.js";

export interface Exception {
  readonly policyRefs: readonly { readonly kind?: string; readonly name?: string }[];
  readonly conditions: readonly Expression[];
  readonly images: readonly string[];
  readonly allowedValues: readonly string[];
  readonly reportsPass: boolean;
}

/** A false condition outweighs any that fails. */
function meets(conditions: readonly Expression[], { policy }: Run, evaluate: Evaluate): boolean | Remark {
  let failure: Remark | undefined;
  for (const expression of conditions) {
    const value = evaluate(expression);
    if (value === false) return false;
    const step = policy.spec.mutations ? "evaluate policy" : "load context";
    if (value instanceof CelError)
      failure ??= { expression, message: `failed to ${step}: ${value.message}`, isError: true };
  }
  return failure ? !policy.ignoresFailure && failure : true;
}

export function byConditions(run: Run, evaluate: Evaluate): Verdict | undefined {
  const met = meets(run.policy.compiled.conditions, run, evaluate);
  if (met === true) return undefined;
  return met === false ? { status: "skip" } : { status: "error", remarks: [met] };
}

/** An exception that names images or values spares nothing by itself: it hands them to the policy. */
export function byExceptions(exceptions: readonly Exception[], run: Run, evaluate: Evaluate): Verdict | undefined {
  for (const { conditions, images, allowedValues, reportsPass } of exceptions) {
    const obstacle = compileObstacle({ all: conditions });
    if (obstacle) return { status: "unknown", reason: `in one of its PolicyExceptions, ${obstacle}` };
    const met = meets(conditions, run, evaluate);
    if (met === false) continue;
    if (met !== true) return { status: "error", remarks: [met] };
    if (images.length + allowedValues.length === 0) {
      run.review.observer?.passedOver?.(run.policy, undefined, undefined, "a PolicyException spares this request");
      return { status: reportsPass ? "pass" : "skip" };
    }
    run.exceptions.allowedImages.push(...images);
    run.exceptions.allowedValues.push(...allowedValues);
  }
  return undefined;
}

/** Unlike the server, Kyverno stops at the first validation that does not pass. */
export function runValidations({ compiled, spec }: Policy, evaluate: Evaluate): Verdict {
  for (const [i, expression] of compiled.validations.entries()) {
    const value = evaluate(expression);
    if (value === true) continue;
    if (value instanceof CelError)
      return {
        status: "error",
        remarks: [{ expression, message: `failed to load context: ${value.message}`, isError: true }],
      };
    const wording = compiled.messages[i];
    const text = wording ? evaluate(wording) : spec.validations?.[i]?.message;
    const message =
      text instanceof CelError ? `failed to evaluate message expression: ${text.message}` : String(text ?? "");
    return {
      status: "fail",
      remarks: [{ expression, message: message || `CEL expression validation failed at index ${i}` }],
    };
  }
  return { status: "pass" };
}
