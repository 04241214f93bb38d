import type {
  MutatingAdmissionPolicyBindingSpec,
  ValidatingAdmissionPolicyBindingSpec,
} from "../../../api/generated/policy.js";
import { dns1123SubdomainErrors } from "../../../api/names.js";
import type { Field } from "../../toolkit/field.js";
import { matchResources, mutableOperations } from "../match-resources.js";
import { paramRef } from "./params.js";

const REPEATS = "repeating the same validation failure information in the API response and headers serves no purpose";

export function validatingBindingSpec(spec: Field<ValidatingAdmissionPolicyBindingSpec>): void {
  references(spec);
  const match = spec.at("matchResources");
  // Kubernetes oddity: until 1.32 its errors misspell the field.
  (spec.release.has("binding-error-path-spelled-right") ? match : match.renamed("matchResouces")).check(matchResources);

  const seen = new Set<string>();
  const actions = spec.at("validationActions").required("at least one validation action is required");
  actions.each((action) => action.oneOf(["Audit", "Deny", "Warn"]).unique(seen));
  if (seen.has("Deny") && seen.has("Warn")) actions.invalid(`must not contain both Deny and Warn (${REPEATS})`);
}

export function mutatingBindingSpec(spec: Field<MutatingAdmissionPolicyBindingSpec>): void {
  references(spec);
  spec.at("matchResources").check(matchResources).check(mutableOperations);
}

function references(spec: Field<MutatingAdmissionPolicyBindingSpec>): void {
  spec.at("policyName").required().matches(dns1123SubdomainErrors);
  spec.at("paramRef").check(paramRef);
}
