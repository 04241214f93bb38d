import type { ValidatingAdmissionPolicyStatus, Validation } from "../../../api/generated/policy.js";
import { qualifiedNameErrors } from "../../../api/names.js";
import { byteLength } from "../../../api/text.js";
import { trimSpace } from "../../../cel/text.js";
import type { PolicySpec } from "../../../policy/compile.js";
import { conditions } from "../../toolkit/conditions.js";
import type { Field } from "../../toolkit/field.js";
import { anyPolicy, type Submission, submissionOf } from "./policy.js";

const MAX_ANNOTATIONS = 20;
const MAX_ANNOTATION_BYTES = 5120;
/** Kubernetes oddity: its documentation also lists Unauthorized. */
const REASONS = ["Forbidden", "Invalid", "RequestEntityTooLarge"];

export function validatingPolicySpec(spec: Field<PolicySpec>, policyName: string): void {
  const submission = submissionOf(spec);
  anyPolicy(submission);
  const lists = [spec.at("validations"), spec.at("auditAnnotations")];
  if (!lists.some(({ isSet }) => isSet)) {
    for (const list of lists) list.missing("validations or auditAnnotations must contain at least one item");
  }
  spec.at("validations").each((each, i) => validation(each, i, submission));
  auditAnnotations(submission, policyName);
}

function validation(each: Field<Validation>, index: number, { compiled, compiles, expression }: Submission): void {
  expression(compiled.validations[index], "expression is not specified");
  const { messageExpression } = each.value;
  if (messageExpression && trimSpace(messageExpression) === "") {
    each.at("messageExpression").invalid("must be non-empty if specified");
  } else compiles(compiled.messages[index]);
  const must = each.release.has("terser-policy-messages") ? "must" : "message must";
  each
    .at("message")
    .optional()
    .must((text) => trimSpace(text) !== "", `${must} be non-empty if specified`)
    .must((text) => !/[\n\r]/.test(trimSpace(text)), `${must} not contain line breaks`);
  each.at("reason").oneOf(REASONS);
}

function auditAnnotations({ spec, compiled, expression }: Submission, policyName: string): void {
  const keys = new Set<string>();
  const list = spec.at("auditAnnotations");
  list.must(({ length }) => length <= MAX_ANNOTATIONS, `must not have more than ${MAX_ANNOTATIONS} auditAnnotations`);
  list.each((annotation, i) => {
    const [key, value] = [annotation.at("key"), annotation.at("valueExpression")];
    // In the audit log, a key stands behind its policy's name.
    if (policyName) key.holding(`${policyName}/${key.value}`).matches(qualifiedNameErrors);
    else key.invalid("requires metadata.name be non-empty");
    if (byteLength(trimSpace(value.value)) > MAX_ANNOTATION_BYTES) {
      value.missing(`must not exceed ${MAX_ANNOTATION_BYTES} bytes in length`);
    } else expression(compiled.annotations[i], "valueExpression is not specified");
    key.unique(keys);
  });
}

/** A controller writes it. The server also parses each `fieldRef` as a JSONPath, which is not done here. */
export function validatingPolicyStatus(status: Field<ValidatingAdmissionPolicyStatus>): void {
  status
    .at("typeChecking")
    .at("expressionWarnings")
    .each((each) => {
      each.at("warning").required();
      each.at("fieldRef").holding(trimSpace(each.value.fieldRef)).required();
    });
  status.at("conditions").check(conditions);
}
