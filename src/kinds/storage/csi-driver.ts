import type { CSIDriver } from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

const DRIVER_FIELDS: readonly GatedField<CSIDriver>[] = [
  gated("MutableCSINodeAllocatableCount", "nodeAllocatableUpdatePeriodSeconds", ({ spec }) => [spec]),
];

export const csiDriverStrategy: Strategy<CSIDriver> = {
  defaults({ spec }, release) {
    spec.attachRequired ??= true;
    spec.podInfoOnMount ??= false;
    spec.volumeLifecycleModes ??= ["Persistent"];
    spec.storageCapacity ??= false;
    spec.fsGroupPolicy ??= "ReadWriteOnceWithFSType";
    spec.requiresRepublish ??= false;
    if (release.has("csi-driver-se-linux-mount")) spec.seLinuxMount ??= false;
  },
  prepare(driver, { release, oldObject }) {
    dropGated(DRIVER_FIELDS, driver, oldObject, release);
    // Kubernetes oddity: a new driver has no generation, yet a change raises it.
    if (oldObject && !equalJson(driver.spec, oldObject.spec)) {
      driver.metadata.generation = (oldObject.metadata.generation ?? 0) + 1;
    }
  },
};
