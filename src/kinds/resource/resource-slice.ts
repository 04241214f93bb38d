import type { Device, ResourceSlice } from "../../api/generated/built-in.js";
import { raiseGeneration } from "../shared/fields.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";
import { fromFinalForm } from "./common.js";
import { detailsOf, sliceSpec } from "./slice-rules.js";

const devicesOf = ({ spec }: ResourceSlice): Device[] => (spec.devices ?? []).map(detailsOf);

const SLICE_FIELDS: readonly GatedField<ResourceSlice>[] = [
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
  gated("DRAConsumableCapacity", "requestPolicy", (slice) =>
    devicesOf(slice).flatMap(({ capacity = {} }) => Object.values(capacity)),
  ),
];

export const resourceSliceStrategy: Strategy<ResourceSlice> = {
  generation: ["spec"],
  prepare(slice, { release, oldObject }) {
    raiseGeneration(slice, oldObject, "spec");
    dropGated(SLICE_FIELDS, slice, oldObject, release);
  },
  validate: fromFinalForm((slice) => sliceSpec(slice.at("spec"))),
};
