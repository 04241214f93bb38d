// The status of a ValidatingAdmissionPolicy, which a controller writes.
import { type FieldError, type FieldPath, invalid, required } from "../../api/field-error.js";
import type { Condition, ValidatingAdmissionPolicyStatus } from "../../api/generated/policy.js";
import { qualifiedNameErrors } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import { choiceErrors, nameErrors, repeatCheck, trimSpace } from "./checks.js";

const REASON_FORMAT = "[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?";
const REASON_RULE = `a condition reason must start with alphabetic character, optionally followed by a string of alphanumeric characters or '_,:', and must end with an alphanumeric character or '_' (e.g. 'my_name',  or 'MY_NAME',  or 'MyName',  or 'ReasonA,ReasonB',  or 'ReasonA:ReasonB', regex used for validation is '${REASON_FORMAT}')`;

/** The server also parses each `fieldRef` as a JSONPath, which is not done here. */
export function statusErrors({ typeChecking, conditions = [] }: ValidatingAdmissionPolicyStatus): FieldError[] {
  const repeated = repeatCheck();
  return [
    ...(typeChecking?.expressionWarnings ?? []).flatMap(({ warning, fieldRef }, i) => {
      const path = ["status", "typeChecking", "expressionWarnings", i];
      return [
        ...(warning ? [] : [required([...path, "warning"])]),
        ...(trimSpace(fieldRef) ? [] : [required([...path, "fieldRef"])]),
      ];
    }),
    ...conditions.flatMap((condition, i) => [
      ...repeated(["status", "conditions", i, "type"], condition.type),
      ...conditionErrors(condition, ["status", "conditions", i]),
    ]),
  ];
}

function conditionErrors(condition: Condition, path: FieldPath): FieldError[] {
  const { type, status, observedGeneration = 0, lastTransitionTime, reason, message } = condition;
  const errors = [
    ...nameErrors([...path, "type"], type, qualifiedNameErrors),
    ...choiceErrors([...path, "status"], status, ["False", "True", "Unknown"]),
  ];
  if (observedGeneration < 0) {
    errors.push(invalid([...path, "observedGeneration"], observedGeneration, "must be greater than or equal to zero"));
  }
  if (!lastTransitionTime) errors.push(required([...path, "lastTransitionTime"]));
  if (!reason) errors.push(required([...path, "reason"]));
  else if (!new RegExp(`^${REASON_FORMAT}$`).test(reason))
    errors.push(invalid([...path, "reason"], reason, REASON_RULE));
  return [
    ...errors,
    ...lengthErrors([...path, "reason"], reason, 1024),
    ...lengthErrors([...path, "message"], message, 32 * 1024),
  ];
}

function lengthErrors(path: FieldPath, text: string, limit: number): FieldError[] {
  return byteLength(text) > limit ? [{ type: "Too long", path, detail: `may not be more than ${limit} bytes` }] : [];
}
