// The filters in the order of the default profile. A node is counted under the first that refuses it.
import { cordon } from "./cordon.js";
import type { Filter, LocalFilter } from "./filter.js";
import { hostPorts } from "./host-ports.js";
import { nodeAffinity } from "./node-affinity.js";
import { podAffinity } from "./pod-affinity.js";
import { podAntiAffinity } from "./pod-anti-affinity.js";
import { resources } from "./resources.js";
import { taints } from "./taints.js";
import { topologySpread } from "./topology-spread.js";
import { volumeAffinity } from "./volume-affinity.js";
import { volumeLimits } from "./volume-limits.js";
import { volumeSharing } from "./volume-sharing.js";
import { volumeZone } from "./volume-zone.js";

/** The part of `localRefusal` that no pod's leaving changes. */
export const fixedRefusal: LocalFilter = (demand, node, state, release) =>
  cordon(demand, node, state, release) ??
  taints(demand, node, state, release) ??
  nodeAffinity(demand, node, state, release);

export const localRefusal: LocalFilter = (demand, node, state, release) =>
  fixedRefusal(demand, node, state, release) ??
  hostPorts(demand, node, state, release) ??
  resources(demand, node, state, release);

/** These come after the local ones. */
export const FILTERS: readonly Filter[] = [
  volumeSharing,
  volumeLimits,
  volumeAffinity,
  volumeZone,
  topologySpread,
  podAffinity,
  podAntiAffinity,
];
