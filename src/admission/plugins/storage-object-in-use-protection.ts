import type { Plugin } from "../plugin.js";

const ATTRIBUTES_CLASS = "VolumeAttributesClass.storage.k8s.io";
const FINALIZERS = new Map([
  ["PersistentVolume", "kubernetes.io/pv-protection"],
  ["PersistentVolumeClaim", "kubernetes.io/pvc-protection"],
  [ATTRIBUTES_CLASS, "kubernetes.io/vac-protection"],
]);

/** New storage gets a finalizer that keeps it from being deleted while it is in use. */
export const storageObjectInUseProtection: Plugin = {
  name: "StorageObjectInUseProtection",
  mutate({ operation, subresource, kind, object, cluster }) {
    const finalizer = FINALIZERS.get(kind.groupKind);
    if (!finalizer || !object || operation !== "CREATE" || subresource !== "") return undefined;
    if (kind.groupKind === ATTRIBUTES_CLASS && !cluster.release.has("VolumeAttributesClass")) return undefined;
    if (!object.metadata.finalizers?.includes(finalizer)) (object.metadata.finalizers ??= []).push(finalizer);
    return undefined;
  },
};
