// Each example's files are in the folder of its name, and its first comment says what to try.
import type { Workspace } from "../state/workspace.js";

export const EXAMPLES: Readonly<Record<string, Partial<Workspace> & { title: string; lesson: string }>> = {
  validating: {
    title: "A validating policy",
    lesson: "One expression admits or refuses a Deployment.",
    expression: "object.spec.template.spec.containers.map(c, c.name + ' pulls ' + c.imagePullPolicy)",
  },
  defaults: {
    title: "Policies see defaults",
    lesson: "A field that nobody wrote decides the verdict.",
    expression: "object.spec.containers[0].imagePullPolicy",
  },
  mutating: {
    title: "A mutating policy",
    lesson: "Two mutations add a sidecar and a label.",
    expression: "object.spec.initContainers.map(c, c.name)",
  },
  params: {
    title: "Params",
    lesson: "The limit comes from a ConfigMap.",
    expression: "int(params.data.maxReplicas) - object.spec.replicas",
    params: "ConfigMap shop/limits",
  },
  user: {
    title: "Who is asking",
    lesson: "The user's groups decide.",
    user: "dana",
    groups: "developers",
    expression: "request.userInfo.groups",
  },
  "pod-security": {
    title: "Pod Security",
    lesson: "A Deployment is admitted, and its Pods are not.",
    expression: "namespaceObject.metadata.labels",
  },
  "pod-security-policy": {
    title: "PodSecurityPolicy",
    lesson: "What it did on 1.24, and its migration.",
    kubeVersion: "1.24",
    expression: "object.spec.containers.map(c, c.securityContext)",
  },
  immutable: {
    title: "An immutable field",
    lesson: "An update is refused where a create would pass.",
    expression: "object.spec.selector == oldObject.spec.selector",
  },
  budgets: {
    title: "Budgets in a drain",
    lesson: "A pending pod makes a budget block the drain.",
    pane: "drain",
    nodes: ["old-1", "old-2"],
  },
};
