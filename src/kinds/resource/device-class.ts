import type { DeviceClass } from "../../api/generated/built-in.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import { isExtendedResource } from "../shared/resource-names.js";
import type { Strategy } from "../strategy.js";
import { fromFinalForm, limited, opaqueConfiguration } from "./common.js";
import { deviceSelectors } from "./selectors.js";

const CLASS_FIELDS: readonly GatedField<DeviceClass>[] = [
  gated("DRAExtendedResource", "extendedResourceName", ({ spec }) => [spec]),
];

export const deviceClassStrategy: Strategy<DeviceClass> = {
  generation: ["spec"],
  prepare: (deviceClass, context) => dropGated(CLASS_FIELDS, deviceClass, context.oldObject, context),
  validate: fromFinalForm<DeviceClass>((deviceClass) => {
    const spec = deviceClass.at("spec");
    deviceSelectors(spec.at("selectors"));
    limited(spec.at("config"), 32).each(opaqueConfiguration);
    spec.at("extendedResourceName").must(isExtendedResource, "must be a valid extended resource name");
  }),
};
