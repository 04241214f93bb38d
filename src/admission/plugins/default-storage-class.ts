import type { PersistentVolumeClaim } from "../../api/generated/built-in.js";
import { internalError } from "../../api/refusal.js";
import { BETA_STORAGE_CLASS } from "../../kinds/shared/storage.js";
import type { Plugin } from "../plugin.js";
import { defaultClasses } from "./default-class.js";
import { objectOf, refuse } from "./request.js";

const MARKS = ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"];

/** A new claim that names no StorageClass, not even the empty one, gets the default. */
export const defaultStorageClass: Plugin = {
  name: "DefaultStorageClass",
  reads: [{ groupKind: "StorageClass.storage.k8s.io", for: ["PersistentVolumeClaim"] }],
  mutate(review) {
    const claim = objectOf<PersistentVolumeClaim>(review, "PersistentVolumeClaim", "CREATE");
    if (!claim || (claim.spec.storageClassName ?? claim.metadata.annotations?.[BETA_STORAGE_CLASS]) !== undefined)
      return undefined;
    const names = defaultClasses(review, "StorageClass.storage.k8s.io", MARKS);
    if (names.length > 1 && !review.cluster.release.has("newest-default-storage-class")) {
      return refuse(review, internalError(`${names.length} default StorageClasses were found`).message);
    }
    if (names[0] !== undefined) claim.spec.storageClassName = names[0];
    return undefined;
  },
};
