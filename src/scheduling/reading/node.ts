import type { Taint } from "../../api/generated/built-in.js";
import type { JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { countAt, flagAt, labelsAt, mapAt, mapsAt } from "../../manifest/fields.js";
import { CORDON, HOSTNAME, type NodeFacts } from "../model.js";
import type { ResourceReader } from "./requests.js";
import { eachAt, taintsAt } from "./selectors.js";

const STATE_PREFIX = "node.kubernetes.io/";

/** The node lifecycle controller keeps a taint for each of these. A Node that was written by hand may lack it. */
const CONDITION_TAINTS = new Map([
  ["Ready False", "not-ready"],
  ["Ready Unknown", "unreachable"],
  ["MemoryPressure True", "memory-pressure"],
  ["DiskPressure True", "disk-pressure"],
  ["PIDPressure True", "pid-pressure"],
  ["NetworkUnavailable True", "network-unavailable"],
]);

export function conditionsOf(node: Manifest): readonly JsonObject[] {
  return mapsAt(mapAt(node.status, "status")?.conditions, "status.conditions", ["type", "status"]) ?? [];
}

export function readVolumeLimits(csiNode: Manifest): Map<string, number> | undefined {
  const limits = eachAt(mapAt(csiNode.spec, "spec")?.drivers, "spec.drivers", ({ name, allocatable }, path) => {
    const count = countAt(mapAt(allocatable, `${path}.allocatable`)?.count, `${path}.allocatable.count`);
    return count === undefined ? [] : [[String(name), count] as const];
  }).flat();
  return limits.length > 0 ? new Map(limits) : undefined;
}

export function readNode(name: string, node: Manifest, resources: ResourceReader): Omit<NodeFacts, "volumeLimits"> {
  const spec = mapAt(node.spec, "spec");
  const cordoned = flagAt(spec?.unschedulable, "spec.unschedulable") ?? false;
  const written = taintsAt(spec?.taints, "spec.taints");
  const implied = conditionsOf(node).flatMap(({ type, status }): Taint[] => {
    const state = CONDITION_TAINTS.get(`${type} ${status}`);
    return state ? [{ key: STATE_PREFIX + state, effect: "NoSchedule" }] : [];
  });
  const lacking = [...implied, ...(cordoned ? [CORDON] : [])].filter(
    ({ key, effect }) => !written.some((each) => each.key === key && each.effect === effect),
  );
  return {
    name,
    labels: labelsAt(node.metadata?.labels, "metadata.labels") ?? {},
    room: resources.room(mapAt(node.status, "status")),
    cordoned,
    taints: [...written, ...lacking],
  };
}

/** Taints that tell of one node's state or fate, and are no part of its pool's set-up. */
function isPassing({ key }: Taint): boolean {
  return (
    key.startsWith(STATE_PREFIX) ||
    /^(karpenter\.sh\/disrupt|(ToBeDeletedBy|DeletionCandidateOf)ClusterAutoscaler)/.test(key)
  );
}

/** A new, healthy node of the same pool. */
export function nodeLike(model: NodeFacts, name: string): NodeFacts {
  const labels = { ...model.labels, [HOSTNAME]: name };
  return { ...model, name, labels, cordoned: false, taints: model.taints.filter((taint) => !isPassing(taint)) };
}
