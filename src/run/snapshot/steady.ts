// What changes in a cluster that nobody touches, and would make every snapshot differ from the last.
import { cloneJson, getKey, isObject, type Json } from "../../api/json.js";
import { groupKindOf, type Manifest } from "../../api/manifest.js";

/** Its objects are all noise, or are measurements that nothing stores. */
export function isFleeting(type: Pick<Manifest, "apiVersion" | "kind">): boolean {
  const groupKind = groupKindOf(type);
  return (
    ["Event", "Event.events.k8s.io", "ComponentStatus"].includes(groupKind) || groupKind.endsWith(".metrics.k8s.io")
  );
}

type Path = readonly string[];

const OF_ALL: readonly Path[] = [
  ["metadata", "resourceVersion"],
  ["metadata", "managedFields", "time"],
  ["status", "conditions", "lastHeartbeatTime"],
  ["status", "conditions", "lastProbeTime"],
];

const OF_KIND: Readonly<Record<string, readonly Path[]>> = {
  "Lease.coordination.k8s.io": [["spec", "renewTime"]],
  "HorizontalPodAutoscaler.autoscaling": [
    ["status", "currentMetrics"],
    ["status", "currentCPUUtilizationPercentage"],
    ["metadata", "annotations", "autoscaling.alpha.kubernetes.io/current-metrics"],
  ],
  ConfigMap: [["metadata", "annotations", "control-plane.alpha.kubernetes.io/leader"]],
  Endpoints: [["metadata", "annotations", "control-plane.alpha.kubernetes.io/leader"]],
};

export function steady(object: Manifest): Manifest {
  const copy = cloneJson(object);
  const own = getKey(OF_KIND, groupKindOf(object)) ?? [];
  for (const path of [...OF_ALL, ...own]) remove(copy, path);
  return copy;
}

/** A path goes through every item of a list. */
function remove(value: Json | undefined, path: Path): void {
  const [key = "", ...rest] = path;
  if (Array.isArray(value)) for (const item of value) remove(item, path);
  else if (isObject(value) && rest.length > 0) remove(getKey(value, key), rest);
  else if (isObject(value)) delete value[key];
}
