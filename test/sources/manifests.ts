// Small manifests, as the texts of files.

export function configMap(name: string, data: object = {}, namespace?: string): string {
  return JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace }, data });
}

interface Workload {
  name?: string;
  namespace?: string;
  replicas?: number | string;
  image?: string | undefined;
  args?: string[];
}

export function workload({ name = "web", namespace, replicas, ...container }: Workload = {}): string {
  const labels = { app: "web" };
  const containers = [{ name: "main", image: "registry.example/web:1", ...container }];
  return JSON.stringify({
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name, namespace },
    spec: { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } },
  });
}

export function policy(name: string, rule: string, expression: string, message: string): string {
  return `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: ${name}}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: ["*"], apiVersions: ["*"], ${rule}}]
  validations: [{expression: "${expression}", message: ${message}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: ${name}}
spec: {policyName: ${name}, validationActions: [Deny]}
`;
}

export const KNOWN_REGISTRY: string = policy(
  "known-registry",
  "operations: [CREATE, UPDATE], resources: [deployments]",
  "object.spec.template.spec.containers.all(c, c.image.startsWith('registry.example/'))",
  "images come from registry.example",
);
