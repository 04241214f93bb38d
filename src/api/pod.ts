import type { Container, PodSpec, PodTemplateSpec } from "./generated/built-in.js";
import { isObject, valueAt } from "./json.js";
import { groupOf, type Manifest } from "./manifest.js";

/** Every container in the order that the server visits them: init, regular, ephemeral. */
export function containersOf(spec: PodSpec): Container[] {
  if (!spec.initContainers && !spec.ephemeralContainers) return spec.containers?.slice() ?? [];
  return [...(spec.initContainers ?? []), ...(spec.containers ?? []), ...(spec.ephemeralContainers ?? [])];
}

const TEMPLATE = ["spec", "template"];
const TEMPLATE_PATHS = new Map<string, { readonly group: string; readonly path: readonly string[] }>([
  ["Deployment", { group: "apps", path: TEMPLATE }],
  ["ReplicaSet", { group: "apps", path: TEMPLATE }],
  ["StatefulSet", { group: "apps", path: TEMPLATE }],
  ["DaemonSet", { group: "apps", path: TEMPLATE }],
  ["ReplicationController", { group: "", path: TEMPLATE }],
  ["Job", { group: "batch", path: TEMPLATE }],
  ["CronJob", { group: "batch", path: ["spec", "jobTemplate", ...TEMPLATE] }],
  ["PodTemplate", { group: "", path: ["template"] }],
]);

/** Where a built-in kind keeps its pod template. */
export function podTemplatePath(object: Pick<Manifest, "apiVersion" | "kind">): readonly string[] | undefined {
  const found = TEMPLATE_PATHS.get(object.kind);
  return found && found.group === groupOf(object.apiVersion) ? found.path : undefined;
}

export function podTemplateOf(object: Manifest): PodTemplateSpec | undefined {
  const path = podTemplatePath(object);
  const template = path && valueAt(object, ...path);
  return isObject(template) ? (template as PodTemplateSpec) : undefined;
}
