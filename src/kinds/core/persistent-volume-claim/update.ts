import type { PersistentVolumeClaim, PersistentVolumeClaimStatus } from "../../../api/generated/built-in.js";
import { cloneJson, valueAt } from "../../../api/json.js";
import { note } from "../../../api/notes/catalogue.js";
import { compareQuantities } from "../../../api/quantity.js";
import { STAND_IN_UID } from "../../../api/stand-ins.js";
import { amountOf } from "../../shared/resource-list.js";
import { BETA_STORAGE_CLASS } from "../../shared/storage.js";
import type { Surroundings } from "../../strategy.js";
import type { Field } from "../../toolkit/field.js";
import { forbidChange } from "../../toolkit/updates.js";

/** An earlier manifest tells no phase, and its claim is most likely bound by now. */
export function isBound(
  { metadata, status }: PersistentVolumeClaim,
  request: Pick<Surroundings, "cluster" | "note"> | undefined,
): boolean {
  if (status.phase !== "Pending" || metadata.uid !== STAND_IN_UID || request?.cluster.complete)
    return status.phase === "Bound";
  const message = `The claim ${metadata.name} was taken to be bound, since only then can its size or attributes change. Use --live to know.`;
  request?.note(note("claim-assumed-bound", message));
  return true;
}

/** A claim may be bound, gain the class that it lacked, and once it is bound change its size and attributes. */
export function claimUpdate(
  claim: Field<PersistentVolumeClaim>,
  stored: PersistentVolumeClaim,
  request: Surroundings | undefined,
): void {
  const spec = claim.at("spec");
  const { value, release } = spec;
  const annotation = claim.at("metadata").at("annotations").key(BETA_STORAGE_CLASS).renamed(BETA_STORAGE_CLASS);
  const gainsClass = stored.spec.storageClassName === undefined && value.storageClassName !== undefined;
  const namesItsClass = gainsClass && value.storageClassName === annotation.stored;
  if (!namesItsClass || annotation.value !== undefined) annotation.or("").immutable();

  const allowed = cloneJson(stored.spec);
  if (!allowed.volumeName) allowed.volumeName = value.volumeName;
  if (
    namesItsClass ||
    (gainsClass && annotation.stored === undefined && release.has("RetroactiveDefaultStorageClass"))
  ) {
    allowed.storageClassName = value.storageClassName;
  }
  const needsBinding = spec.at("resources").changed || spec.at("volumeAttributesClassName").changed;
  const bound = needsBinding && isBound(stored, request);
  if (bound) {
    const { requests } = value.resources;
    if (requests) allowed.resources.requests = { ...allowed.resources.requests, storage: requests.storage as string };
    // The server keeps an empty map, and lets it stand for one with any size.
    else if (
      valueAt(request?.sent, "spec", "resources", "requests") &&
      Object.keys(allowed.resources.requests ?? {}).length === 1
    )
      delete allowed.resources.requests;
    if (value.volumeAttributesClassName !== undefined || release.has("attributes-class-may-be-withdrawn")) {
      allowed.volumeAttributesClassName = value.volumeAttributesClassName;
    }
  }
  const frozen = spec.holding(value, allowed);
  if (frozen.changed) {
    frozen
      .atFirstChange()
      .forbidden(
        "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
      );
  }

  // A claim that is only taken to be bound is taken to have got what it asked for.
  const isAssumed = bound && stored.status.phase !== "Bound";
  const status = isAssumed ? { ...stored.status, capacity: stored.spec.resources.requests } : stored.status;
  shrinking(spec.at("resources").at("requests").key("storage").renamed("storage").or("0"), status);
  spec.at("volumeMode").shownAs("root", "volumeMode").immutable();
  const attributes = spec.at("volumeAttributesClassName");
  if (!release.has("VolumeAttributesClass")) {
    forbidChange(attributes, "update is forbidden when the VolumeAttributesClass feature gate is disabled");
  } else if (
    !attributes.isSet &&
    (release.has("attributes-class-may-be-withdrawn")
      ? stored.status.currentVolumeAttributesClassName
      : attributes.stored) !== undefined
  ) {
    const now = attributes.value === undefined ? "nil" : "empty string";
    forbidChange(attributes, `update to ${now} is forbidden when status.currentVolumeAttributesClassName is not nil`);
  }
}

/** An expansion that has not yet happened can be made smaller. */
function shrinking(size: Field<string>, status: PersistentVolumeClaimStatus): void {
  const compareWith = (other = "0") => compareQuantities(amountOf(size.value), amountOf(other));
  if (compareWith(size.stored) >= 0) return;
  const recovers =
    size.release.has("RecoverVolumeExpansionFailure") || status.allocatedResources || status.allocatedResourceStatuses;
  if (!recovers) size.forbidden("field can not be less than previous value");
  else if (compareWith(status.capacity?.storage) <= 0) size.forbidden("field can not be less than status.capacity");
}
