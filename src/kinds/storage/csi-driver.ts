import type { CSIDriver } from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

const DRIVER_FIELDS: readonly GatedField<CSIDriver>[] = [
  gated("MutableCSINodeAllocatableCount", "nodeAllocatableUpdatePeriodSeconds", ({ spec }) => [spec]),
  gated("SELinuxMountReadWriteOncePod", "seLinuxMount", ({ spec }) => [spec]),
  gated("CSIServiceAccountTokenSecrets", "serviceAccountTokenInSecrets", ({ spec }) => [spec]),
  gated("VolumeLimitScaling", "preventPodSchedulingIfMissing", ({ spec }) => [spec]),
];

const TOKENS_IN_SECRETS =
  "spec.serviceAccountTokenInSecrets is unset; if supported by this CSI driver, set to true to prevent possible logging of tokens in volume attributes";

export const csiDriverStrategy: Strategy<CSIDriver> = {
  defaults({ spec }, release) {
    spec.attachRequired ??= true;
    spec.podInfoOnMount ??= false;
    spec.volumeLifecycleModes ??= ["Persistent"];
    spec.storageCapacity ??= false;
    spec.fsGroupPolicy ??= "ReadWriteOnceWithFSType";
    spec.requiresRepublish ??= false;
    if (release.has("SELinuxMountReadWriteOncePod")) spec.seLinuxMount ??= false;
    if (release.has("VolumeLimitScaling")) spec.preventPodSchedulingIfMissing ??= false;
  },
  prepare(driver, context) {
    const { oldObject } = context;
    dropGated(DRIVER_FIELDS, driver, oldObject, context);
    // Kubernetes oddity: a new driver has no generation, yet a change raises it.
    const counted = ({ spec }: CSIDriver) =>
      context.release.has("csi-driver-mount-settings-mutable")
        ? spec
        : [spec.tokenRequests ?? [], !!spec.requiresRepublish, !!spec.seLinuxMount];
    if (oldObject && !equalJson(counted(driver), counted(oldObject))) {
      driver.metadata.generation = (oldObject.metadata.generation ?? 0) + 1;
    }
  },
  warnings({ spec }, { release, oldObject }) {
    const asksAnew = spec.tokenRequests && !equalJson(spec.tokenRequests, oldObject?.spec.tokenRequests);
    const isUnset = release.has("CSIServiceAccountTokenSecrets") && spec.serviceAccountTokenInSecrets === undefined;
    return asksAnew && isUnset ? [TOKENS_IN_SECRETS] : [];
  },
  validate(driver) {
    const spec = driver.at("spec");
    spec.at("fsGroupPolicy").oneOf(["File", "None", "ReadWriteOnceWithFSType"]);
    const audiences = new Set<string>();
    spec.at("tokenRequests").each((token) => {
      if (!audiences.has(token.value.audience)) {
        token
          .at("expirationSeconds")
          .atLeast(600, "may not specify a duration less than 10 minutes")
          .atMost(2 ** 32, "may not specify a duration larger than 2^32 seconds");
      }
      token.at("audience").unique(audiences);
    });
    spec
      .at("volumeLifecycleModes")
      .immutable()
      .each((mode) => mode.renamed().oneOf(["Persistent", "Ephemeral"]));
    spec.at("nodeAllocatableUpdatePeriodSeconds").atLeast(10, "must be greater than or equal to 10 seconds");
    if (spec.value.serviceAccountTokenInSecrets !== undefined && !spec.value.tokenRequests) {
      spec
        .at("serviceAccountTokenInSecrets")
        .invalid("serviceAccountTokenInSecrets is set but no tokenRequests are specified");
    }
    spec.at("attachRequired").renamed("attachedRequired").immutable();
    if (driver.release.has("csi-driver-mount-settings-mutable")) return;
    spec.at("fsGroupPolicy").immutable();
    spec.at("podInfoOnMount").immutable();
  },
};
