import { type FieldError, invalid, required } from "../../api/field-error.js";
import type {
  MutatingAdmissionPolicyBindingSpec,
  ValidatingAdmissionPolicyBindingSpec,
} from "../../api/generated/policy.js";
import { dns1123SubdomainErrors } from "../../api/names.js";
import type { Release } from "../../releases/release.js";
import { choiceErrors, nameErrors, repeatCheck } from "./checks.js";
import { immutableOperationErrors, matchResourcesErrors } from "./match-resources.js";
import { paramRefErrors } from "./params.js";

const MATCH_RESOURCES = ["spec", "matchResources"];

export function validatingBindingErrors(spec: ValidatingAdmissionPolicyBindingSpec, release: Release): FieldError[] {
  // Kubernetes oddity: until 1.32 its errors misspell the field.
  const criteriaPath = !release.has("binding-error-path-spelled-right") ? ["spec", "matchResouces"] : MATCH_RESOURCES;
  return [...bindingErrors(spec, criteriaPath), ...actionErrors(spec.validationActions ?? [])];
}

export function mutatingBindingErrors(spec: MutatingAdmissionPolicyBindingSpec): FieldError[] {
  return [...bindingErrors(spec, MATCH_RESOURCES), ...immutableOperationErrors(spec.matchResources, MATCH_RESOURCES)];
}

function bindingErrors(
  { policyName, paramRef, matchResources }: MutatingAdmissionPolicyBindingSpec,
  criteriaPath: string[],
): FieldError[] {
  const namePath = ["spec", "policyName"];
  return [
    ...(policyName ? nameErrors(namePath, policyName, dns1123SubdomainErrors) : [required(namePath)]),
    ...paramRefErrors(paramRef),
    ...matchResourcesErrors(matchResources, criteriaPath),
  ];
}

function actionErrors(actions: string[]): FieldError[] {
  const path = ["spec", "validationActions"];
  if (actions.length === 0) return [required(path, "at least one validation action is required")];
  const repeated = repeatCheck();
  const errors = actions.flatMap((action, i) => [
    ...choiceErrors([...path, i], action, ["Audit", "Deny", "Warn"]),
    ...repeated([...path, i], action),
  ]);
  if (actions.includes("Deny") && actions.includes("Warn")) {
    const reason =
      "repeating the same validation failure information in the API response and headers serves no purpose";
    errors.push(invalid(path, actions, `must not contain both Deny and Warn (${reason})`));
  }
  return errors;
}
