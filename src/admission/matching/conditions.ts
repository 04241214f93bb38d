import { aggregate } from "../../api/field-error.js";
import { CelError } from "../../cel/values.js";
import type { Expression } from "../../policy/expression.js";
import { CONDITION_BUDGET, type Inputs, OUT_OF_BUDGET, Scope } from "../../policy/scope.js";
import type { Review } from "../plugin.js";
import type { Invocation } from "./invocations.js";

/** An expression that could not be evaluated, and the server's words for that. */
export interface EvaluationError {
  readonly expression: Expression;
  readonly message: string;
}

/** A fresh scope for an invocation, which reports to the request's observer. */
export function scopeFor(
  { policy, binding, params }: Invocation,
  inputs: Inputs,
  budget: number,
  { observer }: Review,
): Scope {
  return new Scope(policy.compiled, inputs, params, budget, observer?.evaluated?.bind(observer, policy, binding));
}

/** Whether the match conditions let the request through. A false one outweighs any that fails. */
export function meetsConditions(invocation: Invocation, inputs: Inputs, review: Review): boolean | EvaluationError {
  const { policy, binding } = invocation;
  const { conditions } = policy.compiled;
  const met =
    conditions.length === 0 || evaluateAll(conditions, scopeFor(invocation, inputs, CONDITION_BUDGET, review));
  if (met === true) review.observer?.applied?.(policy, binding);
  return typeof met !== "boolean" && policy.ignoresFailure ? false : met;
}

function evaluateAll(conditions: readonly Expression[], scope: Scope): boolean | EvaluationError {
  const errors: EvaluationError[] = [];
  let met = true;
  for (const expression of conditions) {
    const value = scope.evaluate(expression);
    if (value === OUT_OF_BUDGET) return { expression, message: OUT_OF_BUDGET.message };
    if (value instanceof CelError) errors.push({ expression, message: value.message });
    else if (value === false) met = false;
  }
  const [first] = errors;
  return met && first ? { expression: first.expression, message: aggregate(errors.map((each) => each.message)) } : met;
}
