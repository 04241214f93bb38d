import { type FieldError, invalid, required } from "../../api/field-error.js";
import type { Mutation } from "../../api/generated/policy.js";
import { requiredChoiceErrors } from "./checks.js";
import { immutableOperationErrors } from "./match-resources.js";
import {
  type Submission,
  conditionErrors,
  constraintErrors,
  expressionErrors,
  MATCH_CONSTRAINTS,
  variableErrors,
} from "./policy.js";

export function mutatingPolicyErrors(submission: Submission): FieldError[] {
  const { matchConstraints, mutations = [], reinvocationPolicy } = submission.spec;
  return [
    ...constraintErrors(submission),
    ...immutableOperationErrors(matchConstraints, MATCH_CONSTRAINTS),
    ...conditionErrors(submission),
    ...variableErrors(submission),
    ...(mutations.length > 0 ? [] : [required(["spec", "mutations"], "mutations must contain at least one item")]),
    ...mutations.flatMap((mutation, i) => mutationErrors(submission, mutation, i)),
    ...requiredChoiceErrors(["spec", "reinvocationPolicy"], reinvocationPolicy, ["IfNeeded", "Never"]),
  ];
}

function mutationErrors(submission: Submission, mutation: Mutation, index: number): FieldError[] {
  const { patchType } = mutation;
  const path = ["spec", "mutations", index];
  const typeErrors = requiredChoiceErrors([...path, "patchType"], patchType, ["ApplyConfiguration", "JSONPatch"]);
  if (typeErrors.length > 0) return typeErrors;
  const [body, other] =
    patchType === "JSONPatch"
      ? (["jsonPatch", "applyConfiguration"] as const)
      : (["applyConfiguration", "jsonPatch"] as const);
  const rule = `be specified when patchType is ${patchType}`;
  return [
    ...(mutation[body]
      ? expressionErrors(submission, submission.compiled.mutations[index])
      : [required([...path, body], `must ${rule}`)]),
    ...(mutation[other] ? [invalid([...path, other], `{${other}}`, `must not ${rule}`)] : []),
  ];
}
