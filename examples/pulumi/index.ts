import * as k8s from "kadmit/pulumi";

const limit = new k8s.admissionregistration.v1.ValidatingAdmissionPolicy("replica-limit", {
  spec: {
    matchConstraints: {
      resourceRules: [
        { apiGroups: ["apps"], apiVersions: ["v1"], operations: ["CREATE", "UPDATE"], resources: ["deployments"] },
      ],
    },
    validations: [{ expression: "object.spec.replicas <= 5", message: "at most 5 replicas" }],
  },
});

new k8s.admissionregistration.v1.ValidatingAdmissionPolicyBinding("replica-limit", {
  spec: { policyName: limit.metadata.name, validationActions: ["Deny"] },
});

const budget = new k8s.policy.v1.PodDisruptionBudget("web", {
  metadata: { name: "web", labels: { team: "shop" } },
  spec: { minAvailable: 2, selector: { matchLabels: { app: "web" } } },
});

// A Patch owns only what it states, so it could as well be in another team's stack.
new k8s.policy.v1.PodDisruptionBudgetPatch("web-drains", {
  metadata: { name: budget.metadata.name },
  spec: { unhealthyPodEvictionPolicy: "AlwaysAllow" },
});

export const policyName = limit.metadata.name;
