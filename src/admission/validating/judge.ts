import { byteLength } from "../../api/text.js";
import { typeNameOf } from "../../cel/convert.js";
import { CelError, type Result } from "../../cel/values.js";
import type { Expression } from "../../policy/expression.js";
import { type Inputs, OUT_OF_BUDGET, POLICY_BUDGET, type Scope } from "../../policy/scope.js";
import { meetsConditions, scopeFor } from "../matching/conditions.js";
import type { RequestInputs } from "../matching/inputs.js";
import type { Invocation } from "../matching/invocations.js";
import type { Review } from "../plugin.js";

/** What one expression of a validating policy has to say. */
export interface Decision {
  /**
   * `violation` and `error` are handled by the binding's actions. `annotation` is an audit entry, and a
   * `broken-annotation` denies whatever the binding says.
   */
  readonly type: "violation" | "error" | "annotation" | "broken-annotation";
  readonly expression: Expression;
  readonly message: string;
  readonly reason?: string;
}

const MAX_MESSAGE_BYTES = 5120;
const MAX_ANNOTATION_LENGTH = 10_240;
const passed = (): Result => true;
const NOTHING: readonly Decision[] = [];

/** Evaluates a policy for one binding and param. Errors are included even if the policy ignores them. */
export function judge(
  invocation: Invocation,
  inputs: RequestInputs,
  review: Review,
  budget: number = POLICY_BUDGET,
): readonly Decision[] {
  const met = meetsConditions(invocation, inputs, review);
  if (met !== true) return met === false ? NOTHING : [{ type: "error", ...met }];
  const { validations, annotations } = invocation.policy.compiled;

  const scope = scopeFor(invocation, inputs, budget, review);
  const settled =
    inputs.kindName === undefined || review.observer ? [] : invocation.policy.settledCosts(inputs.kindName);
  /** Absent while all pass. */
  let verdicts: Result[] | undefined;
  for (let i = 0; i < validations.length; i++) {
    const expression = validations[i] as Expression;
    const cost = settled[i];
    if (cost !== undefined && cost <= scope.budget) {
      scope.budget -= cost;
      continue;
    }
    const verdict = scope.evaluate(expression);
    // Kubernetes oddity: an exhausted budget discards the failures before it.
    if (verdict === OUT_OF_BUDGET) return [outOfBudget(expression)];
    if (verdict !== true) (verdicts ??= validations.map(passed))[i] = verdict;
  }

  // Kubernetes oddity: the messages of passing validations are evaluated and charged too, with variables afresh.
  const allMatter = review.observer !== undefined || invocation.policy.mostThatMessagesCost > scope.budget;
  if (!verdicts && !allMatter && annotations.length === 0) return NOTHING;
  const decisions = worded(invocation, verdicts, scopeFor(invocation, inputs, scope.budget, review), allMatter);
  return annotations.length === 0 ? decisions : withAnnotations(decisions, invocation, inputs, review);
}

/** The failures among the verdicts, with their messages. */
function worded(
  { policy }: Invocation,
  verdicts: Result[] | undefined,
  messageScope: Scope,
  allMatter: boolean,
): Decision[] {
  const { validations, messages } = policy.compiled;
  const texts: Result[] = [];
  for (let i = 0; i < messages.length; i++) {
    const message = messages[i];
    const matters = allMatter || (verdicts !== undefined && verdicts[i] !== true);
    if (message && matters && messageScope.budget >= 0) texts[i] = messageScope.evaluate(message);
  }

  const decisions: Decision[] = [];
  for (let i = 0; i < validations.length; i++) {
    const expression = validations[i] as Expression;
    const verdict = verdicts ? verdicts[i] : true;
    if (verdict instanceof CelError) {
      decisions.push({ type: "error", expression, message: verdict.message });
    } else if (messageScope.budget < 0) {
      decisions.push({ type: "error", expression, message: `failed messageExpression: ${OUT_OF_BUDGET.message}` });
    } else if (verdict !== true) {
      const { message, reason } = policy.spec.validations?.[i] ?? {};
      const text = usableMessage(texts[i]) || message?.trim() || `failed expression: ${expression.source.trim()}`;
      decisions.push({ type: "violation", expression, message: text, reason });
    }
  }
  return decisions;
}

function outOfBudget(expression: Expression): Decision {
  return { type: "error", expression, message: OUT_OF_BUDGET.message };
}

function usableMessage(value: Result | undefined): string {
  const text = typeof value === "string" ? value.trim() : "";
  return text.includes("\n") || (3 * text.length > MAX_MESSAGE_BYTES && byteLength(text) > MAX_MESSAGE_BYTES)
    ? ""
    : text;
}

function withAnnotations(decisions: Decision[], invocation: Invocation, inputs: Inputs, review: Review): Decision[] {
  const { compiled, spec } = invocation.policy;
  const scope = scopeFor(invocation, inputs, POLICY_BUDGET, review);
  for (const [i, expression] of compiled.annotations.entries()) {
    const value = scope.evaluate(expression);
    if (value === OUT_OF_BUDGET) return [outOfBudget(expression)];
    if (value instanceof CelError) {
      if (!invocation.policy.ignoresFailure)
        decisions.push({ type: "broken-annotation", expression, message: value.message });
    } else if (typeof value === "string") {
      const text = value.trim().slice(0, MAX_ANNOTATION_LENGTH);
      if (text)
        decisions.push({ type: "annotation", expression, message: `${spec.auditAnnotations?.[i]?.key}: ${text}` });
    } else if (value !== null) {
      const message = `valueExpression '${expression.source}' resulted in unsupported return type: ${typeNameOf(value)}. Return type must be either string or null.`;
      decisions.push({ type: "broken-annotation", expression, message });
    }
  }
  return decisions;
}
