import type { FieldPath } from "../../api/field-error.js";
import { forbidden, type Refusal } from "../../api/refusal.js";
import type { Finding } from "../../api/result.js";
import { RequestInputs } from "../matching/inputs.js";
import { type Invocation, invocationsOf, type Misconfiguration } from "../matching/invocations.js";
import type { Policy } from "../matching/policy-set.js";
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
    const docket = new Docket(review);
    while (docket.next) docket.hearNext();
    return docket.refusal;
  },
  validateAll(reviews) {
    const dockets = reviews.map((review) => new Docket(review));
    for (const policy of reviews[0]?.policies.validating.policies ?? []) {
      for (const docket of dockets) while (docket.next === policy) docket.hearNext();
    }
    return dockets.map(({ refusal }) => refusal);
  },
};

/** What the policies have to do with one request, in their order. */
class Docket {
  refusal: Refusal | undefined;
  private readonly due: readonly (Invocation | Misconfiguration)[];
  private heard = 0;
  private asRequested: RequestInputs | undefined;

  constructor(private readonly review: Review) {
    this.due = invocationsOf(review.policies.validating, review);
  }

  /** The policy whose turn it is. */
  get next(): Policy | undefined {
    return this.due[this.heard]?.policy;
  }

  hearNext(): void {
    const { review } = this;
    const due = this.due[this.heard++] as Invocation | Misconfiguration;
    if (due.problem !== undefined) {
      review.report(misconfigured(due));
      this.refusal ??= denial(review, due, due.problem);
      return;
    }
    const inputs =
      due.resource === review.resource
        ? (this.asRequested ??= new RequestInputs(review, due.resource))
        : new RequestInputs(review, due.resource);
    const decisions = judge(due, inputs, review);
    if (decisions.length > 0) this.act(decisions, due);
  }

  private act(decisions: readonly Decision[], due: Invocation): void {
    const { review } = this;
    for (const decision of decisions) {
      for (const written of actionsOn(decision, due)) {
        const action = ACTIONS[written];
        review.report(findingOf(action, decision, due));
        if (action === "deny") this.refusal ??= denial(review, due, decision.message, decision.reason);
        else if (action === "warn") review.warn(`Validation failed for ${subjectOf(due)}: ${decision.message}`);
      }
    }
  }
}

function actionsOn({ type }: Decision, { policy, binding }: Invocation): readonly (keyof typeof ACTIONS)[] {
  if (type === "annotation") return ["Audit"];
  if (type === "broken-annotation") return ["Deny"];
  return type === "error" && policy.ignoresFailure ? [] : (binding.spec.validationActions ?? []);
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
