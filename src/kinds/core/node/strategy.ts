import type { Node } from "../../../api/generated/built-in.js";
import { rangeWarnings } from "../../shared/addresses.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import { roundResources } from "../../shared/resource-list.js";
import type { Strategy } from "../../strategy.js";
import { validateNode } from "./validate.js";

const NODE_STATUS_FIELDS: readonly GatedField<Node["status"]>[] = [
  gated("SupplementalGroupsPolicy", "features", (status) => [status]),
  gated("NodeDeclaredFeatures", "declaredFeatures", (status) => [status]),
  gated("RecursiveReadOnlyMounts", "runtimeHandlers", (status) => [status]),
];
const NODE_FIELDS: readonly GatedField<Node["spec"]>[] = [
  gated("InPlacePodVerticalScalingSchedulerPreemption", "podPreemptionPolicy", (spec) => [spec]),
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
  prepare({ spec, status }, context) {
    const { oldObject } = context;
    dropGated(NODE_FIELDS, spec, oldObject?.spec, context);
    dropGated(NODE_STATUS_FIELDS, status, oldObject?.status, context);
    if (!oldObject?.spec.configSource) delete spec.configSource;
    if (!oldObject) delete status.config;
  },
  warnings: ({ spec }, { release }) => [
    ...(release.has("node-warnings") && spec.externalID
      ? ["spec.externalID: this field is deprecated, and is unused by Kubernetes"]
      : []),
    ...(spec.podCIDRs ?? []).flatMap((range, i) => rangeWarnings(range, `spec.podCIDRs[${i}]`, release)),
  ],
  validate: validateNode,
};
