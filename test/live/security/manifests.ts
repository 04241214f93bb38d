import type { ObjectMeta, PolicyRule, Subject } from "../../../src/api/generated/built-in.js";
import type { Manifest } from "../../../src/api/manifest.js";
import { RUNTIME_CLASSES, type Template } from "./pods.js";

export const RBAC = "rbac.authorization.k8s.io";

export function podOf(template: Template, metadata: ObjectMeta): Manifest {
  return { apiVersion: "v1", kind: "Pod", metadata: { ...template.metadata, ...metadata }, spec: template.spec };
}

export function namespaceOf(name: string, labels: Record<string, string | undefined> = {}): Manifest {
  return { apiVersion: "v1", kind: "Namespace", metadata: { name, labels: labels as Record<string, string> } };
}

export function runtimeClasses(): Manifest[] {
  return RUNTIME_CLASSES.map((name) => ({
    apiVersion: "node.k8s.io/v1",
    kind: "RuntimeClass",
    metadata: { name },
    handler: name,
  }));
}

/** A ClusterRole with one rule, and its binding in one namespace or in all. */
export function grant(name: string, rule: PolicyRule, subject: Subject, namespace?: string): Manifest[] {
  const apiVersion = `${RBAC}/v1`;
  const roleRef = { apiGroup: RBAC, kind: "ClusterRole", name };
  const kind = namespace ? "RoleBinding" : "ClusterRoleBinding";
  return [
    { apiVersion, kind: "ClusterRole", metadata: { name }, rules: [rule] },
    { apiVersion, kind, metadata: { name, ...(namespace && { namespace }) }, roleRef, subjects: [subject] },
  ];
}
