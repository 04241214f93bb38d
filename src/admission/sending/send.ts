// A manifest's way to the cluster: over what exists, in the way that was asked for.
import { equalJson, type JsonObject } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { lastApplied, lastAppliedText } from "../../apply/last-applied.js";
import { isStored } from "../../kinds/lifecycle.js";
import { begin, conclude, type Origin, type Underway } from "../admit.js";
import type { Server } from "../request-review.js";
import { assumptionNotes } from "./assumptions.js";
import { type Delivery, deliver, offTheRecord, type Parcel, type Trial } from "./deliver.js";
import { addressed, historyOf } from "./history.js";
import { modeNote } from "./mode-matters.js";
import type { Past, Sending } from "./sending.js";
import { wayOutNote } from "./way-out.js";

export interface Shipment {
  readonly sending: Sending;
  readonly origin: Origin;
  readonly withObject: boolean;
  /** The document's plain CREATE, if that has had a head start. */
  readonly underway?: Underway;
}

export function send(server: Server, document: Manifest, known: Past, shipment: Shipment): Delivery {
  const { origin, withObject, underway } = shipment;
  const { apply, userInfo } = shipment.sending;
  const past = pastOf(document, known);
  const isPlain = !apply && !past.stored && !past.earlier;
  const parcel = isPlain ? undefined : parcelOf(server, document, shipment);
  const delivery: Delivery = parcel
    ? deliverOver(server, parcel, past, withObject)
    : conclude((!userInfo && underway) || begin(server, { object: document, userInfo }, origin), withObject);

  const trial: Trial = (sending, over = past) => {
    const other = parcel ?? parcelOf(server, document, shipment);
    return other && deliverOver(offTheRecord(server), { ...other, ...sending }, over, false);
  };

  const { result, review } = delivery;
  const isMerged = past.stored !== undefined || (past.earlier !== undefined && !equalJson(past.earlier, document));
  const advice = result.allowed
    ? !apply && review && modeNote(review, document, isMerged, trial)
    : parcel && wayOutNote(delivery, parcel, trial);
  if (advice) result.notes.push(advice);
  return delivery;
}

/** Only a server gives a uid. Where the earlier manifest has one and this has none, that was read from a cluster. */
function pastOf(document: Manifest, { stored, earlier }: Past): Past {
  return !stored && earlier?.metadata?.uid && !document.metadata?.uid ? { stored: earlier } : { stored, earlier };
}

/** Undefined for what cannot be applied in any way: admission then says what is wrong with it. */
export function parcelOf(server: Server, document: Manifest, { sending, origin }: Shipment): Parcel | undefined {
  const resolved = server.store.resolve(document);
  if (resolved.status !== "served" || !isStored(resolved.kind)) return undefined;
  const manifest = addressed(server, resolved.kind, document);
  return (
    manifest && { ...sending, origin, kind: resolved.kind, release: server.store.release, manifest, stored: undefined }
  );
}

function deliverOver(server: Server, bare: Parcel, past: Past, withObject: boolean): Delivery {
  const { stored, notes } = historyOf(server, bare, past);
  const parcel = { ...bare, stored, last: bare.apply ? undefined : lastOf(server, bare, past) };
  const delivery = deliver(server, parcel, withObject);
  delivery.result.notes.push(...notes, ...assumptionNotes(server, parcel, delivery));
  return delivery;
}

/** What the stored object remembers of the last manifest comes first, as for kubectl. */
function lastOf(server: Server, { kind }: Parcel, { stored, earlier }: Past): JsonObject | undefined {
  return stored && lastAppliedText(stored) ? lastApplied(stored) : earlier && addressed(server, kind, earlier);
}
