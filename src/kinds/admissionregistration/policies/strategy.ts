import type {
  MatchResources,
  MutatingAdmissionPolicy,
  MutatingAdmissionPolicyBinding,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from "../../../api/generated/policy.js";
import { versionOf } from "../../../api/manifest.js";
import { mutatingBindingErrors, validatingBindingErrors } from "../../../policy/validity/bindings.js";
import { mutatingPolicyErrors } from "../../../policy/validity/mutating-policy.js";
import { submissionOf } from "../../../policy/validity/policy.js";
import { statusErrors } from "../../../policy/validity/status.js";
import { validatingPolicyErrors } from "../../../policy/validity/validating-policy.js";
import type { Strategy } from "../../strategy.js";
import { reservingStaticNames } from "../static-names.js";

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
  validate(policy, { oldObject, release }) {
    const { metadata, spec } = policy.value;
    policy.report(validatingPolicyErrors(submissionOf(spec, oldObject?.spec, release), metadata.name ?? ""));
  },
  validateStatus: (policy) => policy.report(statusErrors(policy.value.status ?? {})),
};

const validatingBinding: Strategy<ValidatingAdmissionPolicyBinding> = {
  defaults: defaultBinding,
  generation: ["spec"],
  validate: (binding, { release }) => binding.report(validatingBindingErrors(binding.value.spec, release)),
};

const mutatingPolicy: Strategy<MutatingAdmissionPolicy> = {
  defaults: defaultPolicy,
  generation: ["spec"],
  validate: (policy, { oldObject, release }) =>
    policy.report(mutatingPolicyErrors(submissionOf(policy.value.spec, oldObject?.spec, release))),
};

const mutatingBinding: Strategy<MutatingAdmissionPolicyBinding> = {
  defaults: defaultBinding,
  generation: ["spec"],
  validate: (binding) => binding.report(mutatingBindingErrors(binding.value.spec)),
};

export const admissionPolicyStrategies: Readonly<Record<string, Strategy>> = {
  "ValidatingAdmissionPolicy.admissionregistration.k8s.io": reservingStaticNames(validatingPolicy),
  "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io": reservingStaticNames(validatingBinding),
  "MutatingAdmissionPolicy.admissionregistration.k8s.io": reservingStaticNames(mutatingPolicy),
  "MutatingAdmissionPolicyBinding.admissionregistration.k8s.io": reservingStaticNames(mutatingBinding),
};
