import type { FieldPath } from "../../api/field-error.js";
import { forbidden, type Refusal } from "../../api/refusal.js";
import type { Finding } from "../../api/result.js";
import { RequestInputs } from "../matching/inputs.js";
import { type Invocation, invocationsOf, type Misconfiguration } from "../matching/invocations.js";
import { policyReads } from "../matching/reads.js";
import type { Plugin, Review } from "../plugin.js";
import { type Decision, judge } from "./judge.js";

const NAME = "ValidatingAdmissionPolicy";
const PARAM_KIND: FieldPath = ["spec", "paramKind"];
const ACTIONS = { Deny: "deny", Warn: "warn", Audit: "audit" } as const;
const CODES: Readonly<Record<string, number>> = { Forbidden: 403, Unauthorized: 401, RequestEntityTooLarge: 413 };

export const validatingAdmissionPolicy: Plugin = {
  name: NAME,
  reads: policyReads(NAME),
  validate(review) {
    let refusal: Refusal | undefined;
    let asRequested: RequestInputs | undefined;
    for (const due of invocationsOf(review.policies.validating, review)) {
      if (due.problem !== undefined) {
        review.report(misconfigured(due));
        refusal ??= denial(review, due, due.problem);
        continue;
      }
      const inputs =
        due.resource === review.resource
          ? (asRequested ??= new RequestInputs(review, due.resource))
          : new RequestInputs(review, due.resource);
      const decisions = judge(due, inputs, review);
      if (decisions.length === 0) continue;
      for (const decision of decisions) {
        for (const action of actionsOn(decision, due)) {
          review.report(findingOf(action, decision, due));
          if (action === "deny") refusal ??= denial(review, due, decision.message, decision.reason);
          else if (action === "warn") review.warn(`Validation failed for ${subjectOf(due)}: ${decision.message}`);
        }
      }
    }
    return refusal;
  },
};

function actionsOn({ type }: Decision, { policy, binding }: Invocation): Finding["action"][] {
  if (type === "annotation") return ["audit"];
  if (type === "broken-annotation") return ["deny"];
  if (type === "error" && policy.ignoresFailure) return [];
  return (binding.spec.validationActions ?? []).map((action) => ACTIONS[action]);
}

function findingOf(
  action: Finding["action"],
  { type, expression, message }: Decision,
  { policy, binding }: Invocation,
): Finding {
  const finding: Finding = {
    action,
    plugin: NAME,
    policy: policy.name,
    binding: binding.name,
    message,
    rule: expression.rule,
    policySource: policy.locate(expression.path),
  };
  if (type === "error" || type === "broken-annotation") finding.error = true;
  return finding;
}

function misconfigured({ policy, binding, problem }: Misconfiguration): Finding {
  return {
    action: "deny",
    plugin: NAME,
    policy: policy.name,
    binding: binding?.name,
    message: problem,
    rule: "spec.paramKind",
    policySource: policy.locate(PARAM_KIND),
    error: true,
  };
}

function subjectOf({ policy, binding }: Invocation | Misconfiguration): string {
  return `${NAME} '${policy.name}'${binding ? ` with binding '${binding.name}'` : ""}`;
}

/** Kubernetes oddity: the text says "is forbidden" whatever the code is. */
function denial(review: Review, by: Invocation | Misconfiguration, detail: string, reason = "Invalid"): Refusal {
  const { message } = forbidden(review.resource, review.name, `${subjectOf(by)} denied request: ${detail}`);
  return { code: CODES[reason] ?? 422, reason, message };
}
