import type { Device, ResourceSlice } from "../../api/generated/built-in.js";
import { goQuote } from "../../api/text.js";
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
  gated("DRANodeAllocatableResources", "nodeAllocatableResourceMappings", devicesOf),
  gated("DRANodeAllocatableResources", "nodeAllocatableResources", devicesOf),
  gated("DRAPartitionableDevicesType", "partitionTypeAttribute", ({ spec }) => [spec]),
  gated("DRAOptionalNodeOperations", "skipNodeOperations", ({ spec }) => [spec]),
  gated("DRADeviceCompatibilityGroups", "compatibilityGroups", (slice) =>
    devicesOf(slice).flatMap(({ consumesCounters = [] }) => consumesCounters),
  ),
  ...(["ints", "bools", "strings", "versions"] as const).map((list) =>
    gated("DRAListTypeAttributes", list, (slice: ResourceSlice) =>
      devicesOf(slice).flatMap(({ attributes = {} }) => Object.values(attributes)),
    ),
  ),
  gated("DRAConsumableCapacity", "allowMultipleAllocations", devicesOf),
  gated("DRAConsumableCapacity", "requestPolicy", (slice) =>
    devicesOf(slice).flatMap(({ capacity = {} }) => Object.values(capacity)),
  ),
];

export const resourceSliceStrategy: Strategy<ResourceSlice> = {
  generation: ["spec"],
  prepare(slice, context) {
    raiseGeneration(slice, context.oldObject, "spec");
    dropGated(SLICE_FIELDS, slice, context.oldObject, context);
  },
  warnings: ({ spec: { driver } }, { release }) =>
    release.has("driver-case-warning") && driver !== driver.toLowerCase()
      ? [`spec.driver: driver names should be lowercase; ${goQuote(driver)} contains uppercase characters`]
      : [],
  validate: fromFinalForm((slice) => sliceSpec(slice.at("spec"))),
};
