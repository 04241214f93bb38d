import type { StatefulSet, StatefulSetSpec } from "../../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../../api/names.js";
import { defaultClaim } from "../../core/persistent-volume-claim/strategy.js";
import { claimSpecWarnings } from "../../core/pod/volume-warnings.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import { workload } from "../../shared/workload.js";
import type { Strategy } from "../../strategy.js";
import { validateStatefulSet } from "./validate.js";

const STATEFUL_SET_FIELDS: readonly GatedField<StatefulSetSpec>[] = [
  gated("StatefulSetAutoDeletePVC", "persistentVolumeClaimRetentionPolicy", (spec) => [spec]),
  gated("StatefulSetStartOrdinal", "ordinals", (spec) => [spec]),
  gated("MaxUnavailableStatefulSet", "maxUnavailable", (spec) => [spec.updateStrategy.rollingUpdate]),
];

export const statefulSetStrategy: Strategy<StatefulSet> = workload<StatefulSet>({
  defaults({ spec }, release) {
    spec.replicas ??= 1;
    spec.podManagementPolicy ??= "OrderedReady";
    const update = spec.updateStrategy;
    // Kubernetes oddity: one that names the type gets no `rollingUpdate`, and so no partition.
    if (update.type === undefined) update.rollingUpdate ??= {};
    update.type ??= "RollingUpdate";
    if (update.rollingUpdate) update.rollingUpdate.partition ??= 0;
    if (update.type === "RollingUpdate" && update.rollingUpdate && release.has("MaxUnavailableStatefulSet")) {
      update.rollingUpdate.maxUnavailable ??= 1;
    }
    spec.revisionHistoryLimit ??= 10;
    if (release.has("StatefulSetAutoDeletePVC")) {
      const policy = spec.persistentVolumeClaimRetentionPolicy;
      spec.persistentVolumeClaimRetentionPolicy = { whenDeleted: "Retain", whenScaled: "Retain", ...policy };
    }
    for (const claim of spec.volumeClaimTemplates ?? []) {
      claim.apiVersion = "v1";
      claim.kind = "PersistentVolumeClaim";
      defaultClaim(claim);
    }
  },
  newStatus: () => ({ replicas: 0, availableReplicas: 0 }),
  prepare: ({ spec }, context) => dropGated(STATEFUL_SET_FIELDS, spec, context.oldObject?.spec, context),
  nameRule: (name, release) =>
    release.has("stateful-set-name-is-label") ? dns1123LabelErrors(name) : dns1123SubdomainErrors(name),
  validate: validateStatefulSet,
  warnings({ spec }, { release, oldObject }) {
    // Kubernetes oddity: neither path is the field's own.
    const warnings = (spec.volumeClaimTemplates ?? []).flatMap((claim, i) =>
      claimSpecWarnings(claim.spec, `spec.volumeClaimTemplates[${i}]${oldObject ? ".Spec" : ""}`, release),
    );
    if (release.has("negative-history-limit-warning") && (spec.revisionHistoryLimit ?? 0) < 0) {
      warnings.push(
        "spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended",
      );
    }
    return warnings;
  },
});
