import type {
  MatchResources,
  MutatingAdmissionPolicy,
  MutatingAdmissionPolicyBinding,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from "../../../api/generated/policy.js";
import { versionOf } from "../../../api/manifest.js";
import type { Strategy } from "../../strategy.js";
import { reservingStaticNames } from "../static-names.js";
import { mutatingBindingSpec, validatingBindingSpec } from "./bindings.js";
import { mutatingPolicySpec } from "./mutating-policy.js";
import { validatingPolicySpec, validatingPolicyStatus } from "./validating-policy.js";

function defaultMatchResources(match: MatchResources | undefined): void {
  if (!match) return;
  match.matchPolicy ??= "Equivalent";
  match.namespaceSelector ??= {};
  match.objectSelector ??= {};
  for (const rule of [...(match.resourceRules ?? []), ...(match.excludeResourceRules ?? [])]) rule.scope ??= "*";
}

function defaultPolicy({ spec }: ValidatingAdmissionPolicy | MutatingAdmissionPolicy): void {
  spec.failurePolicy ??= "Fail";
  defaultMatchResources(spec.matchConstraints);
}

function defaultBinding({ apiVersion, spec }: ValidatingAdmissionPolicyBinding | MutatingAdmissionPolicyBinding): void {
  defaultMatchResources(spec.matchResources);
  // Kubernetes oddity: later versions document this default too, and require the field.
  if (spec.paramRef && versionOf(apiVersion) === "v1alpha1") spec.paramRef.parameterNotFoundAction ??= "Deny";
}

const validatingPolicy: Strategy<ValidatingAdmissionPolicy> = {
  defaults: defaultPolicy,
  newStatus: () => ({}),
  generation: ["spec"],
  validate: (policy) => validatingPolicySpec(policy.at("spec"), policy.value.metadata.name ?? ""),
  validateStatus: (policy) => policy.at("status").check(validatingPolicyStatus),
};

const validatingBinding: Strategy<ValidatingAdmissionPolicyBinding> = {
  defaults: defaultBinding,
  generation: ["spec"],
  validate: (binding) => validatingBindingSpec(binding.at("spec")),
};

const mutatingPolicy: Strategy<MutatingAdmissionPolicy> = {
  defaults: defaultPolicy,
  generation: ["spec"],
  validate: (policy) => mutatingPolicySpec(policy.at("spec")),
};

const mutatingBinding: Strategy<MutatingAdmissionPolicyBinding> = {
  defaults: defaultBinding,
  generation: ["spec"],
  validate: (binding) => mutatingBindingSpec(binding.at("spec")),
};

export const admissionPolicyStrategies: Readonly<Record<string, Strategy>> = {
  "ValidatingAdmissionPolicy.admissionregistration.k8s.io": reservingStaticNames(validatingPolicy),
  "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io": reservingStaticNames(validatingBinding),
  "MutatingAdmissionPolicy.admissionregistration.k8s.io": reservingStaticNames(mutatingPolicy),
  "MutatingAdmissionPolicyBinding.admissionregistration.k8s.io": reservingStaticNames(mutatingBinding),
};
