import type { PersistentVolume } from "../../../api/generated/built-in.js";
import { STAND_IN_TIME } from "../../../api/stand-ins.js";
import { copyField } from "../../shared/fields.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import { nodeTermWarnings } from "../../shared/node-labels.js";
import { roundResources } from "../../shared/resource-list.js";
import { ATTRIBUTES_CLASS, betaClassWarnings } from "../../shared/storage.js";
import type { Strategy } from "../../strategy.js";
import { defaultVolumeSource } from "../pod/defaults.js";
import { retiredSourceWarnings } from "../pod/volume-warnings.js";
import { BETA_MOUNT_OPTIONS, validateVolume } from "./validate.js";

const VOLUME_FIELDS: readonly GatedField<PersistentVolume>[] = [
  gated("CSINodeExpandSecret", "nodeExpandSecretRef", ({ spec }) => [spec.csi]),
];

const RECYCLE =
  "The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.";

export const volumeStrategy: Strategy<PersistentVolume> = {
  defaults({ spec, status }) {
    spec.persistentVolumeReclaimPolicy ??= "Retain";
    spec.volumeMode ??= "Filesystem";
    status.phase ??= "Pending";
    roundResources(spec.capacity);
    defaultVolumeSource(spec);
  },
  newStatus: (_volume, release) =>
    release.has("PersistentVolumeLastPhaseTransitionTime")
      ? { phase: "Pending", lastPhaseTransitionTime: STAND_IN_TIME }
      : {},
  prepare(volume, context) {
    const { release, oldObject } = context;
    dropGated(VOLUME_FIELDS, volume, oldObject, context);
    // Kubernetes oddity: the first releases to have the field forgot to drop it.
    if (release.has("volume-drops-attributes-class")) dropGated(ATTRIBUTES_CLASS, volume, oldObject, context);
  },
  prepareStatus({ status }, { status: stored }) {
    if (status.phase === stored.phase && !status.lastPhaseTransitionTime) {
      copyField(status, stored, "lastPhaseTransitionTime");
    }
  },
  warnings({ metadata, spec }, { release }) {
    if (!release.has("class-label-warnings")) return [];
    const warnings = release.has("volume-deprecation-warnings") ? betaClassWarnings(metadata) : [];
    if (release.has("volume-beta-mount-options-warning") && metadata.annotations?.[BETA_MOUNT_OPTIONS] !== undefined) {
      const advice = 'deprecated since v1.31; use "mountOptions" attribute instead';
      warnings.push(`metadata.annotations[${BETA_MOUNT_OPTIONS}]: ${advice}`);
    }
    if (spec.persistentVolumeReclaimPolicy === "Recycle" && release.has("volume-recycle-warning"))
      warnings.push(`spec.persistentVolumeReclaimPolicy: ${RECYCLE}`);
    spec.nodeAffinity?.required?.nodeSelectorTerms?.forEach((term, i) => {
      warnings.push(...nodeTermWarnings(term, `spec.nodeAffinity.required.nodeSelectorTerms[${i}]`, release));
    });
    if (!release.has("volume-deprecation-warnings")) return warnings;
    // Kubernetes oddity: these two draw a warning in a Pod, and none here.
    const { flocker, quobyte, ...sources } = spec;
    return [...warnings, ...retiredSourceWarnings(sources, "spec", release)];
  },
  validate: validateVolume,
};
