// Small manifests for tests of the chain.
import type { JsonObject, Manifest } from "../../src/index.js";

const API = "admissionregistration.k8s.io/v1";

export function rule(group: string, resource: string, operations: string[] = ["CREATE", "UPDATE"]): JsonObject {
  return { apiGroups: [group], apiVersions: ["*"], operations, resources: [resource] };
}

/** A policy with a Deny binding of the same name. */
export function bound(
  name: string,
  on: JsonObject,
  expression: string,
  spec: JsonObject = {},
  binding: JsonObject = {},
): [Manifest, Manifest] {
  return [
    {
      apiVersion: API,
      kind: "ValidatingAdmissionPolicy",
      metadata: { name },
      spec: { matchConstraints: { resourceRules: [on] }, validations: [{ expression }], ...spec },
    },
    {
      apiVersion: API,
      kind: "ValidatingAdmissionPolicyBinding",
      metadata: { name },
      spec: { policyName: name, validationActions: ["Deny"], ...binding },
    },
  ];
}

export function configMap(name: string, namespace = "default", data: Record<string, string> = {}): Manifest {
  return { apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace }, data };
}

export function namespace(name: string, labels: Record<string, string> = {}): Manifest {
  return { apiVersion: "v1", kind: "Namespace", metadata: { name, labels } };
}

const CONTAINERS = [{ name: "app", image: "app:1" }];

export function pod(name: string, spec: JsonObject = {}): Manifest {
  return { apiVersion: "v1", kind: "Pod", metadata: { name }, spec: { containers: CONTAINERS, ...spec } };
}

export function deployment(name: string, podSpec: JsonObject = {}): Manifest {
  const labels = { app: name };
  const template = { metadata: { labels }, spec: { containers: CONTAINERS, ...podSpec } };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name },
    spec: { selector: { matchLabels: labels }, template },
  };
}
