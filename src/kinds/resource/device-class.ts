import type { JsonObject } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

type DeviceClass = KubeObject & { spec: JsonObject };
const CLASS_FIELDS: readonly GatedField<DeviceClass>[] = [
  gated("DRAExtendedResource", "extendedResourceName", ({ spec }) => [spec]),
];

export const deviceClassStrategy: Strategy<DeviceClass> = {
  generation: ["spec"],
  prepare: (deviceClass, { release, oldObject }) => dropGated(CLASS_FIELDS, deviceClass, oldObject, release),
};
