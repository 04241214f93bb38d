import type * as api from "../../src/api/generated/policy.js";

/** Matches only the ConfigMaps that carry `label`, so that tests which share a server stay out of each other's way. */
export function configMapsLabelled(label: string): api.MatchResources {
  return {
    objectSelector: { matchLabels: { [label]: "yes" } },
    resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["configmaps"] }],
  };
}

export function needsOwner(label: string): api.ValidatingAdmissionPolicySpec {
  return {
    matchConstraints: configMapsLabelled(label),
    validations: [{ expression: "has(object.data) && 'owner' in object.data", message: "say who owns it" }],
  };
}

export const BUDGET: api.PodDisruptionBudgetSpec = { minAvailable: 1, selector: { matchLabels: { app: "web" } } };

/** A valid spec of each kind. */
export const SPECS: Readonly<Record<string, object>> = {
  PodDisruptionBudget: BUDGET,
  PodSecurityPolicy: {
    readOnlyRootFilesystem: true,
    volumes: ["configMap"],
    runAsUser: { rule: "MustRunAsNonRoot" },
    seLinux: { rule: "RunAsAny" },
    fsGroup: { rule: "MustRunAs", ranges: [{ min: 1, max: 65535 }] },
    supplementalGroups: { rule: "RunAsAny" },
  } satisfies api.PodSecurityPolicySpec,
  ValidatingAdmissionPolicy: needsOwner("sample"),
  ValidatingAdmissionPolicyBinding: {
    policyName: "sample",
    validationActions: ["Deny"],
  } satisfies api.ValidatingAdmissionPolicyBindingSpec,
  MutatingAdmissionPolicy: {
    matchConstraints: configMapsLabelled("sample"),
    reinvocationPolicy: "Never",
    mutations: [
      { patchType: "ApplyConfiguration", applyConfiguration: { expression: "Object{data: {'owner': 'us'}}" } },
    ],
  } satisfies api.MutatingAdmissionPolicySpec,
  MutatingAdmissionPolicyBinding: { policyName: "sample" } satisfies api.MutatingAdmissionPolicyBindingSpec,
};
