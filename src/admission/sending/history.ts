// What the cluster holds of an object, worked out from its past.
import type { KubeObject, Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { UsageError } from "../../api/usage-error.js";
import { withoutNulls } from "../../apply/client/nulls.js";
import { wholeWrite } from "../../apply/replace.js";
import { convert } from "../../kinds/lifecycle.js";
import { sourceOf } from "../../manifest/source.js";
import { decode } from "../../schema/decode.js";
import type { Kind } from "../../schema/kind.js";
import { storedObject } from "../open-review.js";
import type { Server } from "../request-review.js";
import { type Delivery, deliver, offTheRecord, type Parcel, storedForm, submit } from "./deliver.js";
import type { Past } from "./sending.js";

export interface History {
  readonly stored: KubeObject | undefined;
  /** What had to be assumed. */
  readonly notes: readonly Note[];
}

const NOWHERE = { source: undefined, locate: () => undefined };

/** Undefined if its metadata cannot be decoded, so that kubectl could not tell where it goes. */
export function addressed({ namespace }: Server, kind: Kind, manifest: Manifest): Manifest | undefined {
  const { apiVersion, metadata } = manifest;
  if (decode(kind, { apiVersion, kind: kind.kind, metadata }).refusal) return undefined;
  return {
    ...manifest,
    metadata: { ...metadata, namespace: kind.namespaced ? metadata?.namespace || namespace : undefined },
  };
}

export function historyOf(server: Server, parcel: Parcel, { stored, earlier }: Past): History {
  if (stored) return asHeld(server, parcel.kind, stored);
  if (!earlier) return { stored: undefined, notes: [] };
  const { stored: held, notes } = afterSending(server, parcel, earlier);
  if (!held) return { stored: undefined, notes };
  try {
    const converted = asHeld(server, parcel.kind, held);
    return { stored: converted.stored, notes: [...notes, ...converted.notes] };
  } catch (error) {
    if (error instanceof UsageError) return neverStored(earlier, error.message);
    throw error;
  }
}

/** In the version of `kind`. */
function asHeld(server: Server, kind: Kind, manifest: Manifest): History {
  const read = (as: Kind) => storedObject(server, as, { ...manifest, apiVersion: as.apiVersion }, server.namespace);
  const own = server.store.catalog.find(manifest.apiVersion, manifest.kind);
  if (!own || own === kind) return { stored: read(kind), notes: [] };
  const converted = convert(read(own), own, kind, server.store.release);
  if (converted) return { stored: converted, notes: [] };
  const message = `The ${kind.kind} that exists is known only as ${own.apiVersion}, and its conversion to ${kind.apiVersion} is not modelled. Its fields were left as they are.`;
  return { stored: read(kind), notes: [note("conversion-assumed", message)] };
}

export function neverStored(earlier: Manifest, why: string): History {
  const message = `No cluster could have stored the earlier ${earlier.kind} "${earlier.metadata?.name}", so it was taken not to exist: ${why}`;
  return { stored: undefined, notes: [note("previous-invalid", message, sourceOf(earlier))] };
}

/** The earlier manifest is mutated and validated like any. No policy refuses it, since it may be older than they are. */
function afterSending(server: Server, parcel: Parcel, earlier: Manifest): History {
  // An API version that is gone was still served when it was sent.
  const own = server.store.catalog.find(earlier.apiVersion, earlier.kind) ?? parcel.kind;
  const kind = own.namespaced === parcel.kind.namespaced ? own : parcel.kind;
  const sent = addressed(server, kind, { ...earlier, apiVersion: kind.apiVersion });
  if (!sent) return neverStored(earlier, "its metadata cannot be decoded");
  const { uid, resourceVersion, ...metadata } = sent.metadata ?? {};
  const manifest = { ...sent, metadata };
  const plugins = server.plugins.map((plugin) => ({ ...plugin, validate: undefined }));
  const { result, review, prepared } = create(
    { ...offTheRecord(server), plugins, services: undefined },
    { ...parcel, kind, manifest, stored: undefined, origin: NOWHERE },
  );

  const faults = result.findings.filter(({ plugin }) => plugin === "Validation").map(({ message }) => message);
  const mayBeOlder = kind.origin === "crd" && faults.every((fault) => !/^metadata\.|must be of type/.test(fault));
  const object = prepared ?? (mayBeOlder ? review?.object : undefined);
  if (!object) return neverStored(earlier, faults[0] ?? result.message ?? "");
  const stored = storedForm(server, { ...parcel, kind }, object);
  if (uid) stored.metadata.uid = uid;
  const message = `The earlier ${earlier.kind} "${metadata.name}" does not fit its CRD, and was taken to have been stored under an older one: ${faults[0]}`;
  return { stored, notes: prepared ? [] : [note("previous-under-older-crd", message, sourceOf(earlier))] };
}

function create(server: Server, parcel: Parcel): Delivery {
  const { apply, manifest, fieldManager = "kubectl-create" } = parcel;
  if (apply === "replace") return submit(server, parcel, wholeWrite(parcel, manifest, fieldManager), false);
  return deliver(server, apply ? parcel : { ...parcel, manifest: withoutNulls(manifest) as Manifest }, false);
}
