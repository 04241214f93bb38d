// Small manifests for the command's tests.
import type { JsonObject } from "../../src/api/json.js";
import { toYaml } from "../../src/manifest/write.js";

export function documents(...objects: readonly object[]): string {
  return objects.map(toYaml).join("---\n");
}

export function configMap(name: string, data: JsonObject = {}): JsonObject {
  return { apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data };
}

export function deployment(name: string, replicas: number | string, namespace?: string): JsonObject {
  const labels = { app: name };
  const template = { metadata: { labels }, spec: { containers: [{ name: "app", image: "nginx:1.27" }] } };
  const spec = { replicas, selector: { matchLabels: labels }, template };
  return { apiVersion: "apps/v1", kind: "Deployment", metadata: { name, namespace }, spec };
}

interface PolicyParts {
  resource: string;
  operations?: string[];
  action?: string;
  spec?: JsonObject;
  binding?: JsonObject;
}

/** A validating policy and its binding. */
export function policy(name: string, validations: JsonObject[], parts: PolicyParts): [JsonObject, JsonObject] {
  const { resource, operations = ["CREATE", "UPDATE"], action = "Deny", spec, binding } = parts;
  const head = (kind: string) => ({ apiVersion: "admissionregistration.k8s.io/v1", kind, metadata: { name } });
  const resourceRules = [{ apiGroups: ["*"], apiVersions: ["*"], operations, resources: [resource] }];
  return [
    { ...head("ValidatingAdmissionPolicy"), spec: { matchConstraints: { resourceRules }, validations, ...spec } },
    {
      ...head("ValidatingAdmissionPolicyBinding"),
      spec: { policyName: name, validationActions: [action], ...binding },
    },
  ];
}

export function replicaLimit(action = "Deny"): [JsonObject, JsonObject] {
  const validation = { expression: "object.spec.replicas <= 5", message: "at most 5 replicas" };
  return policy("replica-limit", [validation], { resource: "deployments", action });
}
