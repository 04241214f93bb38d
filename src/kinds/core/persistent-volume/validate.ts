import type { PersistentVolume, PersistentVolumeSpec, VolumeNodeAffinity } from "../../../api/generated/built-in.js";
import { cloneJson } from "../../../api/json.js";
import { dns1123SubdomainErrors } from "../../../api/names.js";
import { accessModes, VOLUME_MODES } from "../../shared/claim-spec.js";
import { successorOf } from "../../shared/node-labels.js";
import { requiredNodeSelector } from "../../shared/node-selector.js";
import type { Field } from "../../toolkit/field.js";
import { membersSet } from "../../toolkit/members.js";
import { positiveQuantity } from "../../toolkit/numbers.js";
import { forbidChange } from "../../toolkit/updates.js";
import { keptSource, volumeSource } from "./sources.js";

export const BETA_MOUNT_OPTIONS = "volume.beta.kubernetes.io/mount-options";
const TAKE_MOUNT_OPTIONS = [
  "gcePersistentDisk",
  "awsElasticBlockStore",
  "glusterfs",
  "nfs",
  "rbd",
  "quobyte",
  "cephfs",
  "iscsi",
  "cinder",
  "azureFile",
  "vsphereVolume",
  "azureDisk",
  "photonPersistentDisk",
] as const;
const INLINE = "in the context of inline volumes";

export function validateVolume(volume: Field<PersistentVolume>): void {
  const spec = volume.at("spec");
  const { hostPath, persistentVolumeReclaimPolicy: reclaim, capacity = {} } = spec.value;
  spec.at("accessModes").required().check(accessModes);
  spec.at("capacity").required();
  if (Object.keys(capacity).join() !== "storage") spec.at("capacity").unsupported(["storage"], capacity);
  spec.at("capacity").entries(positiveQuantity);
  spec.at("persistentVolumeReclaimPolicy").oneOf(["Delete", "Recycle", "Retain"]);
  spec
    .at("nodeAffinity")
    .check((affinity) =>
      affinity.at("required").required("must specify required node constraints").check(requiredNodeSelector),
    );
  volumeSource(spec, volume.value.metadata.name ?? "");
  if (reclaim === "Recycle" && hostPath && isRoot(hostPath.path)) {
    spec.at("persistentVolumeReclaimPolicy").forbidden("may not be 'recycle' for a hostPath mount of '/'");
  }
  spec.at("storageClassName").matches(dns1123SubdomainErrors);
  spec.at("volumeMode").oneOf(VOLUME_MODES);
  attributesClass(spec);
  const mountOptions = volume.at("metadata").at("annotations").key(BETA_MOUNT_OPTIONS).renamed(BETA_MOUNT_OPTIONS);
  if (mountOptions.value !== undefined && membersSet(spec, TAKE_MOUNT_OPTIONS).length === 0) {
    mountOptions.forbidden("may not specify mount options for this volume type");
  }
  if (!spec.stored) return;
  keptSource(spec, spec.stored);
  spec.at("volumeMode").shownAs("root", "volumeMode").immutable();
  keptAffinity(spec.at("nodeAffinity").shownAs("root", "nodeAffinity"));
}

/** The spec that a VolumeAttachment holds in place of a PersistentVolume's name. */
export function inlineVolumeSpec(spec: Field<PersistentVolumeSpec>): void {
  const { persistentVolumeReclaimPolicy = "Retain", volumeMode = "Filesystem" } = spec.value;
  for (const name of ["claimRef", "capacity", "nodeAffinity", "storageClassName"] as const) {
    spec.at(name).absent(`may not be specified ${INLINE}`);
  }
  spec.at("csi").required(`has to be specified ${INLINE}`);
  spec.at("accessModes").required().check(accessModes);
  if (persistentVolumeReclaimPolicy !== "Retain")
    spec.at("persistentVolumeReclaimPolicy").forbidden(`may only be Retain ${INLINE}`);
  if (volumeMode !== "Filesystem")
    spec.at("volumeMode").forbidden(`may not specify volumeMode other than Filesystem ${INLINE}`);
  volumeSource(spec.holding({ ...spec.value, nodeAffinity: undefined }), "");
}

function isRoot(path: string): boolean {
  const depth = (sum: number, step: string) =>
    step === ".." ? Math.max(0, sum - 1) : sum + Number(step !== "" && step !== ".");
  return path.startsWith("/") && path.split("/").reduce(depth, 0) === 0;
}

function attributesClass(spec: Field<PersistentVolumeSpec>): void {
  const name = spec.at("volumeAttributesClassName");
  const isOn = spec.release.has("VolumeAttributesClass");
  if (name.value !== undefined && (isOn || name.stored !== undefined)) {
    name.required("an empty string is disallowed").matches(dns1123SubdomainErrors);
    spec.at("csi").required("has to be specified when using volumeAttributesClassName");
  }
  if (!isOn) forbidChange(name, "update is forbidden when the VolumeAttributesClass feature gate is disabled");
  else if (name.value === undefined) forbidChange(name, "update from non-nil value to nil is forbidden");
}

/** Once set, it may change only from a deprecated node label to its successor. */
function keptAffinity(affinity: Field<VolumeNodeAffinity | undefined>): void {
  if (!affinity.stored || affinity.release.has("MutablePVNodeAffinity")) return;
  if (!affinity.release.has("volume-affinity-may-leave-beta-labels")) return void affinity.immutable();
  const allowed = cloneJson(affinity.stored);
  allowed.required?.nodeSelectorTerms?.forEach((term, i) => {
    for (const list of ["matchExpressions", "matchFields"] as const) {
      term[list]?.forEach((requirement, j) => {
        const key = affinity.value?.required?.nodeSelectorTerms?.[i]?.[list]?.[j]?.key;
        // Kubernetes oddity: the empty key succeeds every label that has no successor.
        if (key === (successorOf(requirement.key) ?? "")) requirement.key = key;
      });
    }
  });
  affinity.holding(affinity.value, allowed).immutable("field is immutable, except for updating from beta label to GA");
}
