import type { ObjectMeta, PersistentVolume, PersistentVolumeClaim } from "../../api/generated/built-in.js";
import { gated, type GatedField } from "./gates.js";

export const BETA_STORAGE_CLASS = "volume.beta.kubernetes.io/storage-class";
export const ATTRIBUTES_CLASS: readonly GatedField<PersistentVolume | PersistentVolumeClaim>[] = [
  gated("VolumeAttributesClass", "volumeAttributesClassName", ({ spec }) => [spec]),
];

export function betaClassWarnings({ annotations }: ObjectMeta): string[] {
  if (annotations?.[BETA_STORAGE_CLASS] === undefined) return [];
  return [
    `metadata.annotations[${BETA_STORAGE_CLASS}]: deprecated since v1.8; use "storageClassName" attribute instead`,
  ];
}
