// The DELETE of an object whose manifest is gone.
import { groupOf, type Manifest } from "../../api/manifest.js";
import type { AdmissionResult, Note } from "../../api/result.js";
import { admit } from "../admit.js";
import type { Server } from "../request-review.js";
import { dataLostWith } from "./data-loss.js";
import { historyOf, neverStored } from "./history.js";
import { parcelOf, type Shipment } from "./send.js";

export interface Removal {
  /** Absent if no cluster could have had the object. The notes then say why. */
  readonly result?: AdmissionResult;
  readonly notes: readonly Note[];
}

export function remove(server: Server, earlier: Manifest, held: Manifest | undefined, shipment: Shipment): Removal {
  const parcel = parcelOf(server, inServedVersion(server, earlier), shipment);
  if (!parcel) return neverStored(earlier, "its kind is not served, or its metadata cannot be decoded");
  const { stored, notes } = historyOf(server, parcel, { stored: held, earlier });
  if (!stored) return { notes };
  const options = { apiVersion: "meta.k8s.io/v1", kind: "DeleteOptions", propagationPolicy: "Background" };
  const request = { operation: "DELETE", oldObject: stored, userInfo: parcel.userInfo, options } as const;
  const { result } = admit(server, request, shipment.origin, false);
  const loss = result.allowed && dataLostWith(parcel.kind, stored);
  if (loss) result.findings.push({ action: "warn", plugin: "Prune", message: loss });
  result.notes.push(...notes);
  return { result, notes: [] };
}

/** An object outlives the API version in which it was written. */
function inServedVersion({ store }: Server, manifest: Manifest): Manifest {
  if (store.resolve(manifest).status !== "unserved") return manifest;
  const successor = store.catalog
    .kinds()
    .find(({ kind, group }) => kind === manifest.kind && group === groupOf(manifest.apiVersion));
  return successor ? { ...manifest, apiVersion: successor.apiVersion } : manifest;
}
