// Nodes, and the kinds that decide where and when a Pod runs.
import type { Node, PriorityClass, RuntimeClass } from "../api/generated/built-in.js";
import type { JsonObject } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import { dropGated, type GatedField, gated } from "./gates.js";
import { nodeLabelMapWarnings } from "./node-labels.js";
import { roundResources } from "./resource-list.js";
import type { Strategy } from "./strategy.js";

const NODE_STATUS_FIELDS: readonly GatedField<Node["status"]>[] = [
  gated("SupplementalGroupsPolicy", "features", (status) => [status]),
  gated("RecursiveReadOnlyMounts", "runtimeHandlers", (status) => [status]),
];

export const nodeStrategy: Strategy<Node> = {
  defaults({ spec, status }) {
    if (status.capacity) status.allocatable ??= { ...status.capacity };
    roundResources(status.capacity);
    roundResources(status.allocatable);
    // The server holds one list of ranges. Where the single `podCIDR` disagrees with it, `podCIDR` wins.
    const first = spec.podCIDRs?.[0];
    if (spec.podCIDR === undefined && first) spec.podCIDR = first;
    else if (spec.podCIDR !== undefined && spec.podCIDR !== first) spec.podCIDRs = [spec.podCIDR];
  },
  // A kubelet registers its Node with a status.
  newStatus: (node) => node.status,
  prepare({ spec, status }, { release, oldObject }) {
    dropGated(NODE_STATUS_FIELDS, status, oldObject?.status, release);
    if (!oldObject?.spec.configSource) delete spec.configSource;
    if (!oldObject) delete status.config;
  },
  warnings: ({ spec }, { release }) =>
    release.has("node-warnings") && spec.externalID
      ? ["spec.externalID: this field is deprecated, and is unused by Kubernetes"]
      : [],
};

export const priorityClassStrategy: Strategy<PriorityClass> = {
  defaults(priorityClass) {
    priorityClass.preemptionPolicy ??= "PreemptLowerPriority";
  },
  generation: [],
};

export const runtimeClassStrategy: Strategy<RuntimeClass> = {
  warnings: ({ scheduling }, { release }) =>
    !release.has("node-warnings")
      ? []
      : nodeLabelMapWarnings(scheduling?.nodeSelector, () => "scheduling.nodeSelector", release),
};

type Lease = KubeObject & { spec: JsonObject };

const LEASE_FIELDS: readonly GatedField<Lease>[] = [
  gated("CoordinatedLeaderElection", "strategy", ({ spec }) => [spec]),
  gated("CoordinatedLeaderElection", "preferredHolder", ({ spec }) => [spec]),
];

export const leaseStrategy: Strategy<Lease> = {
  prepare: (lease, { release, oldObject }) => dropGated(LEASE_FIELDS, lease, oldObject, release),
};
