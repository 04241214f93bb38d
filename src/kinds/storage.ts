import type {
  CSIDriver,
  LabelSelector,
  ObjectMeta,
  PersistentVolume,
  PersistentVolumeClaim,
  PersistentVolumeClaimSpec,
  StorageClass,
} from "../api/generated/built-in.js";
import { equalJson } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import { STAND_IN_TIME } from "../api/stand-ins.js";
import type { Release } from "../releases/release.js";
import { copyField } from "./fields.js";
import { dropGated, type GatedField, gated } from "./gates.js";
import { nodeLabelMapWarnings, nodeTermWarnings } from "./node-labels.js";
import { defaultClaimSpec, defaultVolumeSource } from "./pod/defaults.js";
import { claimSpecWarnings, retiredSourceWarnings } from "./pod/volume-warnings.js";
import { roundResources } from "./resource-list.js";
import type { Strategy } from "./strategy.js";

export const BETA_STORAGE_CLASS = "volume.beta.kubernetes.io/storage-class";
const BETA_MOUNT_OPTIONS = "volume.beta.kubernetes.io/mount-options";
const RECYCLE =
  "The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.";

const ATTRIBUTES_CLASS: readonly GatedField<PersistentVolume | PersistentVolumeClaim>[] = [
  gated("VolumeAttributesClass", "volumeAttributesClassName", ({ spec }) => [spec]),
];
const DRIVER_FIELDS: readonly GatedField<CSIDriver>[] = [
  gated("MutableCSINodeAllocatableCount", "nodeAllocatableUpdatePeriodSeconds", ({ spec }) => [spec]),
];

export function defaultClaim({ spec, status }: PersistentVolumeClaim): void {
  defaultClaimSpec(spec);
  status.phase ??= "Pending";
  roundResources(status.capacity);
  roundResources(status.allocatedResources);
}

function betaClassWarnings({ annotations }: ObjectMeta): string[] {
  if (annotations?.[BETA_STORAGE_CLASS] === undefined) return [];
  return [
    `metadata.annotations[${BETA_STORAGE_CLASS}]: deprecated since v1.8; use "storageClassName" attribute instead`,
  ];
}

export const claimStrategy: Strategy<PersistentVolumeClaim> = {
  defaults: defaultClaim,
  newStatus: () => ({}),
  prepare(claim, { release, oldObject }) {
    dropGated(ATTRIBUTES_CLASS, claim, oldObject, release);
    alignDataSources(claim.spec, oldObject?.spec, release);
  },
  warnings: ({ metadata, spec }, { release }) =>
    !release.has("storage-warnings")
      ? []
      : [...betaClassWarnings(metadata), ...claimSpecWarnings(spec, "spec", release)],
};

/** `dataSource` and `dataSourceRef` mirror each other, but the older field alone can name only a claim or a snapshot. */
function alignDataSources(
  spec: PersistentVolumeClaimSpec,
  stored: PersistentVolumeClaimSpec | undefined,
  release: Release,
): void {
  const crossesNamespaces = release.has("CrossNamespaceVolumeDataSource") || stored?.dataSourceRef?.namespace;
  if (spec.dataSourceRef?.namespace && !crossesNamespaces) delete spec.dataSourceRef;
  const { dataSource, dataSourceRef } = spec;
  if (dataSource && !dataSourceRef) {
    const source = `${dataSource.kind}.${dataSource.apiGroup ?? ""}`;
    const known = source === "PersistentVolumeClaim." || source === "VolumeSnapshot.snapshot.storage.k8s.io";
    if (known || stored?.dataSource || stored?.dataSourceRef) spec.dataSourceRef = { ...dataSource };
    else delete spec.dataSource;
  } else if (dataSourceRef && !dataSource && !dataSourceRef.namespace) {
    const { namespace, ...local } = dataSourceRef;
    spec.dataSource = local;
  }
}

export const volumeStrategy: Strategy<PersistentVolume> = {
  defaults({ spec, status }) {
    spec.persistentVolumeReclaimPolicy ??= "Retain";
    spec.volumeMode ??= "Filesystem";
    status.phase ??= "Pending";
    roundResources(spec.capacity);
    defaultVolumeSource(spec);
  },
  newStatus: (_volume, release) =>
    release.has("volume-phase-time") ? { phase: "Pending", lastPhaseTransitionTime: STAND_IN_TIME } : {},
  prepare(volume, { release, oldObject }) {
    // Kubernetes oddity: the first releases to have the field forgot to drop it.
    if (release.has("volume-drops-attributes-class")) dropGated(ATTRIBUTES_CLASS, volume, oldObject, release);
  },
  prepareStatus({ status }, { status: stored }) {
    if (status.phase === stored.phase && !status.lastPhaseTransitionTime) {
      copyField(status, stored, "lastPhaseTransitionTime");
    }
  },
  warnings({ metadata, spec }, { release }) {
    if (!release.has("storage-warnings")) return [];
    const warnings = release.has("volume-beta-class-warning") ? betaClassWarnings(metadata) : [];
    if (release.has("volume-beta-mount-options-warning") && metadata.annotations?.[BETA_MOUNT_OPTIONS] !== undefined) {
      const advice = 'deprecated since v1.31; use "mountOptions" attribute instead';
      warnings.push(`metadata.annotations[${BETA_MOUNT_OPTIONS}]: ${advice}`);
    }
    if (spec.persistentVolumeReclaimPolicy === "Recycle")
      warnings.push(`spec.persistentVolumeReclaimPolicy: ${RECYCLE}`);
    spec.nodeAffinity?.required?.nodeSelectorTerms?.forEach((term, i) => {
      warnings.push(...nodeTermWarnings(term, `spec.nodeAffinity.required.nodeSelectorTerms[${i}]`, release));
    });
    // Kubernetes oddity: these two draw a warning in a Pod, and none here.
    const { flocker, quobyte, ...sources } = spec;
    return [...warnings, ...retiredSourceWarnings(sources, "spec", release)];
  },
};

export const storageClassStrategy: Strategy<StorageClass> = {
  defaults(storageClass) {
    storageClass.reclaimPolicy ??= "Delete";
    storageClass.volumeBindingMode ??= "Immediate";
  },
  warnings: ({ allowedTopologies = [] }, { release }) =>
    (!release.has("storage-warnings") ? [] : allowedTopologies).flatMap(({ matchLabelExpressions = [] }, i) =>
      matchLabelExpressions.flatMap(({ key }, j) =>
        nodeLabelMapWarnings({ [key]: "" }, () => `allowedTopologies[${i}].matchLabelExpressions[${j}].key`, release),
      ),
    ),
};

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

export const storageCapacityStrategy: Strategy<KubeObject & { nodeTopology?: LabelSelector }> = {
  warnings: ({ nodeTopology = {} }, { release }) =>
    !release.has("storage-warnings")
      ? []
      : [
          ...nodeTermWarnings(nodeTopology, "nodeTopology", release),
          ...nodeLabelMapWarnings(nodeTopology.matchLabels, (label) => `nodeTopology.matchLabels.${label}`, release),
        ],
};

type VolumeAttachment = KubeObject & { spec: { source: { inlineVolumeSpec?: PersistentVolume["spec"] } } };

export const volumeAttachmentStrategy: Strategy<VolumeAttachment> = {
  defaults({ spec: { source } }) {
    if (!source.inlineVolumeSpec) return;
    roundResources(source.inlineVolumeSpec.capacity);
    defaultVolumeSource(source.inlineVolumeSpec);
  },
  newStatus: () => ({ attached: false }),
};
