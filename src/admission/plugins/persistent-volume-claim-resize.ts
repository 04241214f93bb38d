import type { PersistentVolumeClaim, StorageClass } from "../../api/generated/built-in.js";
import { noteWith } from "../../api/notes/catalogue.js";
import { compareQuantities, type Quantity } from "../../api/quantity.js";
import { isBound } from "../../kinds/core/persistent-volume-claim/update.js";
import { amountOf } from "../../kinds/shared/resource-list.js";
import { BETA_STORAGE_CLASS } from "../../kinds/shared/storage.js";
import type { Plugin } from "../plugin.js";
import { objectOf, refuse } from "./request.js";

const sizeOf = ({ spec }: PersistentVolumeClaim): Quantity => amountOf(spec.resources.requests?.storage ?? "0");
const classOf = ({ metadata, spec }: PersistentVolumeClaim): string =>
  metadata.annotations?.[BETA_STORAGE_CLASS] ?? spec.storageClassName ?? "";

/** A claim can grow only if it is bound and its StorageClass allows it. */
export const persistentVolumeClaimResize: Plugin = {
  name: "PersistentVolumeClaimResize",
  reads: [{ groupKind: "StorageClass.storage.k8s.io", for: ["PersistentVolumeClaim"] }],
  validate(review) {
    const claim = objectOf<PersistentVolumeClaim>(review, "PersistentVolumeClaim", "UPDATE");
    const stored = review.oldObject as PersistentVolumeClaim | undefined;
    if (!claim || !stored || compareQuantities(sizeOf(claim), sizeOf(stored)) <= 0) return undefined;
    if (!isBound(stored, review)) return refuse(review, "Only bound persistent volume claims can be expanded");

    const name = classOf(claim) === classOf(stored) ? classOf(claim) : "";
    const found = review.cluster.get<StorageClass>("StorageClass.storage.k8s.io", "", name);
    if (found?.allowVolumeExpansion) return undefined;
    if (found || name === "" || review.cluster.complete) {
      return refuse(
        review,
        "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize",
      );
    }
    // The verdict itself rests on the guess, whatever any policy reads.
    const message = `StorageClass ${name} was assumed to allow volume expansion; supply its manifest`;
    review.note(noteWith("class-assumed", message, { unchecked: true }));
    return undefined;
  },
};
