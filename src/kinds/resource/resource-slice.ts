import type { JsonObject } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

type Slice = KubeObject & { spec: JsonObject & { devices?: (JsonObject & { basic?: JsonObject })[] } };

const devicesOf = ({ spec }: Slice): JsonObject[] => (spec.devices ?? []).map((device) => device.basic ?? device);

const SLICE_FIELDS: readonly GatedField<Slice>[] = [
  gated("DRADeviceTaints", "taints", devicesOf),
  gated("DRAPartitionableDevices", "sharedCounters", ({ spec }) => [spec]),
  gated("DRAPartitionableDevices", "perDeviceNodeSelection", ({ spec }) => [spec]),
  gated("DRAPartitionableDevices", "consumesCounters", devicesOf),
  gated("DRAPartitionableDevices", "nodeName", devicesOf),
  gated("DRAPartitionableDevices", "nodeSelector", devicesOf),
  gated("DRAPartitionableDevices", "allNodes", devicesOf),
  gated("DRADeviceBindingConditions", "bindsToNode", devicesOf),
  gated("DRADeviceBindingConditions", "bindingConditions", devicesOf),
  gated("DRADeviceBindingConditions", "bindingFailureConditions", devicesOf),
  gated("DRAConsumableCapacity", "allowMultipleAllocations", devicesOf),
];

export const resourceSliceStrategy: Strategy<Slice> = {
  generation: ["spec"],
  prepare: (slice, { release, oldObject }) => dropGated(SLICE_FIELDS, slice, oldObject, release),
};
