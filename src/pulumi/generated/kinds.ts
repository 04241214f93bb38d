// Generated from tools/policy-types by `npm run generate:types`. Do not edit.
export const KINDS: readonly { group: string; kind: string; versions: string[]; namespaced: boolean; hasStatus: boolean }[] = [
  {"group":"admissionregistration.k8s.io","kind":"ValidatingAdmissionPolicy","versions":["v1","v1beta1","v1alpha1"],"namespaced":false,"hasStatus":true},
  {"group":"admissionregistration.k8s.io","kind":"ValidatingAdmissionPolicyBinding","versions":["v1","v1beta1","v1alpha1"],"namespaced":false,"hasStatus":false},
  {"group":"admissionregistration.k8s.io","kind":"MutatingAdmissionPolicy","versions":["v1","v1beta1","v1alpha1"],"namespaced":false,"hasStatus":false},
  {"group":"admissionregistration.k8s.io","kind":"MutatingAdmissionPolicyBinding","versions":["v1","v1beta1","v1alpha1"],"namespaced":false,"hasStatus":false},
  {"group":"policy","kind":"PodDisruptionBudget","versions":["v1","v1beta1"],"namespaced":true,"hasStatus":true},
  {"group":"policy","kind":"PodSecurityPolicy","versions":["v1beta1"],"namespaced":false,"hasStatus":false},
];
