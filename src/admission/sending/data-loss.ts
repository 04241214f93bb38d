import { valueAt } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { Kind } from "../../schema/kind.js";

/** A sentence on the data that goes when this object is deleted, if any does. */
export function dataLostWith({ groupKind }: Kind, object: Manifest): string | undefined {
  const spec = (...steps: string[]) => valueAt(object, "spec", ...steps);
  switch (groupKind) {
    case "Namespace":
      return "Deleting a Namespace deletes everything in it, its claims and Secrets too.";
    case "CustomResourceDefinition.apiextensions.k8s.io":
      return `Deleting a CRD deletes every ${spec("names", "kind") ?? "object of its kind"} in the cluster.`;
    case "PersistentVolumeClaim":
      return "Deleting a claim deletes the data on its volume, unless that volume's reclaim policy is Retain.";
    case "PersistentVolume":
      return spec("persistentVolumeReclaimPolicy") === "Delete"
        ? "Deleting this volume deletes its data: its reclaim policy is Delete."
        : undefined;
    case "StatefulSet.apps":
      return spec("persistentVolumeClaimRetentionPolicy", "whenDeleted") === "Delete" && spec("volumeClaimTemplates")
        ? "Deleting this StatefulSet deletes its claims and their data: whenDeleted is Delete."
        : undefined;
    default:
      return undefined;
  }
}
