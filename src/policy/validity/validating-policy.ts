import { type FieldError, invalid, required } from "../../api/field-error.js";
import type { Validation } from "../../api/generated/policy.js";
import { qualifiedNameErrors } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import type { Expression } from "../expression.js";
import { choiceErrors, nameErrors, repeatCheck, trimSpace } from "./checks.js";
import { type Submission, conditionErrors, constraintErrors, expressionErrors, variableErrors } from "./policy.js";

const MAX_ANNOTATIONS = 20;
const MAX_ANNOTATION_BYTES = 5120;
/** Kubernetes oddity: its documentation also lists Unauthorized. */
const REASONS = ["Forbidden", "Invalid", "RequestEntityTooLarge"];

export function validatingPolicyErrors(submission: Submission, policyName: string): FieldError[] {
  const { validations = [], auditAnnotations = [] } = submission.spec;
  const missing = validations.length + auditAnnotations.length === 0 ? ["validations", "auditAnnotations"] : [];
  return [
    ...constraintErrors(submission),
    ...conditionErrors(submission),
    ...variableErrors(submission),
    ...missing.map((field) =>
      required(["spec", field], "validations or auditAnnotations must contain at least one item"),
    ),
    ...validations.flatMap((validation, i) => validationErrors(submission, validation, i)),
    ...annotationErrors(submission, policyName),
  ];
}

function validationErrors(
  submission: Submission,
  { message, messageExpression, reason }: Validation,
  index: number,
): FieldError[] {
  const { compiled, release } = submission;
  const path = ["spec", "validations", index];
  const errors = expressionErrors(submission, compiled.validations[index], "expression is not specified");
  if (messageExpression && trimSpace(messageExpression) === "") {
    errors.push(invalid([...path, "messageExpression"], messageExpression, "must be non-empty if specified"));
  } else {
    errors.push(...submission.compileErrors(compiled.messages[index]));
  }
  const complaint = message && messageComplaint(trimSpace(message));
  if (complaint)
    errors.push(
      invalid(
        [...path, "message"],
        message,
        !release.has("terser-policy-messages") ? `message ${complaint}` : complaint,
      ),
    );
  return [...errors, ...choiceErrors([...path, "reason"], reason, REASONS)];
}

function messageComplaint(trimmed: string): string | undefined {
  if (trimmed === "") return "must be non-empty if specified";
  return /[\n\r]/.test(trimmed) ? "must not contain line breaks" : undefined;
}

function annotationErrors(submission: Submission, policyName: string): FieldError[] {
  const annotations = submission.spec.auditAnnotations ?? [];
  const path = ["spec", "auditAnnotations"];
  const repeated = repeatCheck();
  const errors = annotations.flatMap(({ key }, i) => {
    const keyPath = [...path, i, "key"];
    return [
      // In the audit log, a key stands behind its policy's name.
      ...(policyName
        ? nameErrors(keyPath, `${policyName}/${key}`, qualifiedNameErrors)
        : [invalid(keyPath, key, "requires metadata.name be non-empty")]),
      ...annotationValueErrors(submission, submission.compiled.annotations[i]),
      ...repeated(keyPath, key),
    ];
  });
  if (annotations.length <= MAX_ANNOTATIONS) return errors;
  const shown = annotations.map(({ key, valueExpression }) => ({ Key: key, ValueExpression: valueExpression }));
  return [invalid(path, shown, `must not have more than ${MAX_ANNOTATIONS} auditAnnotations`), ...errors];
}

function annotationValueErrors(submission: Submission, expression: Expression | undefined): FieldError[] {
  if (expression && byteLength(trimSpace(expression.source)) > MAX_ANNOTATION_BYTES) {
    return [required(expression.path, `must not exceed ${MAX_ANNOTATION_BYTES} bytes in length`)];
  }
  return expressionErrors(submission, expression, "valueExpression is not specified");
}
