import type { Container, PodSpec, PodTemplateSpec } from "./generated/built-in.js";
import { isObject, valueAt } from "./json.js";
import { groupOf, type Manifest, qualified } from "./manifest.js";

/** Every container in the order that the server visits them: init, regular, ephemeral. */
export function containersOf(spec: PodSpec): Container[] {
  if (!spec.initContainers && !spec.ephemeralContainers) return spec.containers?.slice() ?? [];
  return [...(spec.initContainers ?? []), ...(spec.containers ?? []), ...(spec.ephemeralContainers ?? [])];
}

const TEMPLATE = ["spec", "template"];
const TEMPLATE_PATHS = new Map<string, readonly string[]>([
  ["Deployment.apps", TEMPLATE],
  ["ReplicaSet.apps", TEMPLATE],
  ["StatefulSet.apps", TEMPLATE],
  ["DaemonSet.apps", TEMPLATE],
  ["ReplicationController", TEMPLATE],
  ["Job.batch", TEMPLATE],
  ["CronJob.batch", ["spec", "jobTemplate", ...TEMPLATE]],
  ["PodTemplate", ["template"]],
]);

/** Where a built-in kind keeps its pod template. */
export function podTemplatePath(object: Pick<Manifest, "apiVersion" | "kind">): readonly string[] | undefined {
  return TEMPLATE_PATHS.get(qualified(object.kind, groupOf(object.apiVersion)));
}

export function podTemplateOf(object: Manifest): PodTemplateSpec | undefined {
  const path = podTemplatePath(object);
  const template = path && valueAt(object, ...path);
  return isObject(template) ? (template as PodTemplateSpec) : undefined;
}
