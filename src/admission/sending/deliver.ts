// One manifest, sent in one way over what is stored.
import type { JsonObject } from "../../api/json.js";
import type { KubeObject, Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { AdmissionResult, Finding } from "../../api/result.js";
import { clientSideWrite, plainMerge } from "../../apply/client/client-side.js";
import { lastAppliedText } from "../../apply/last-applied.js";
import { replacingWrite } from "../../apply/replace.js";
import { KUBECTL, serverSideWrite } from "../../apply/server/server-side.js";
import { takeOver } from "../../apply/server/takeover.js";
import { isStop, type Stop, staleVersion, stoppedByKubectl, type Target, type Write } from "../../apply/write.js";
import { takeIn } from "../../cluster/intake.js";
import { readBack } from "../../kinds/lifecycle.js";
import { admit, derivedOrigin, type Origin, type Outcome } from "../admit.js";
import type { Server } from "../request-review.js";
import type { Past, Sending } from "./sending.js";

/** A manifest on its way. */
export interface Parcel extends Target, Sending {
  /** In its namespace, as kubectl puts it there. */
  readonly manifest: Manifest;
  /** With no `apply`: the manifest whose fields go if this one lacks them. */
  readonly last?: JsonObject;
  readonly origin: Origin;
}

export interface Delivery extends Outcome {
  /** Set if it never got to admission. */
  readonly stop?: Stop;
}

/** Sends the same manifest in another way, or over another past, unseen by any observer. */
export type Trial = (sending: Sending, over?: Past) => Delivery | undefined;

/** The same server for a request that is not the one in the report: nobody observes it, and no quota counts it. */
export function offTheRecord(server: Server): Server {
  return { ...server, observer: undefined, matched: new Set(), billing: { ...server.billing, as: "held" } };
}

export function deliver(server: Server, parcel: Parcel, withObject: boolean): Delivery {
  const step = writeOf(parcel);
  if (!step) return { result: unchanged(server, parcel, withObject) };
  const delivery = submit(server, parcel, step, withObject);
  const isHandover =
    parcel.apply === "server" && delivery.result.allowed && lastAppliedText(parcel.stored ?? delivery.prepared);
  return isHandover ? afterTakeover(server, parcel, delivery, withObject) : delivery;
}

/** Undefined if nothing is sent. */
function writeOf(parcel: Parcel): Write | Stop | undefined {
  const { kind, stored, manifest, apply, fieldManager, forceConflicts = false, last = {} } = parcel;
  if (!apply) {
    return staleVersion(parcel, manifest) ?? { body: stored ? plainMerge(kind, last, manifest, stored) : manifest };
  }
  const { name, generateName } = manifest.metadata ?? {};
  if (!name) {
    return generateName && apply !== "replace"
      ? stoppedByKubectl(`from ${generateName}: cannot use generate name with apply`, ["metadata", "generateName"])
      : stoppedByKubectl("resource name may not be empty", ["metadata"]);
  }
  if (apply === "client") return clientSideWrite(parcel, manifest, fieldManager ?? "kubectl-client-side-apply");
  if (apply === "server") return serverSideWrite(parcel, manifest, fieldManager ?? KUBECTL, forceConflicts);
  // A body is decoded before the server looks for the object.
  if (!stored && takeIn(kind, manifest, { release: parcel.release, namespace: "" }).refusal) return { body: manifest };
  return replacingWrite(parcel, manifest, fieldManager ?? "kubectl-replace");
}

export function submit(server: Server, parcel: Parcel, step: Write | Stop, withObject: boolean): Delivery {
  if (isStop(step)) return { result: stopped(server, parcel, step), stop: step };
  const { kind, stored, manifest, userInfo, origin } = parcel;
  const operation = stored ? "UPDATE" : "CREATE";
  const options = step.manager
    ? {
        apiVersion: "meta.k8s.io/v1",
        kind: stored ? "UpdateOptions" : "CreateOptions",
        fieldManager: step.manager,
        fieldValidation: "Strict",
      }
    : undefined;
  const request = { operation, object: step.body, oldObject: stored, userInfo, options } as const;
  const merged = derivedOrigin(origin, kind, manifest, () => step.body);
  return admit(server, request, merged, withObject, step);
}

/** What the cluster holds once it has taken a prepared object. */
export function storedForm({ store }: Server, { kind }: Target, prepared: KubeObject): KubeObject {
  return readBack(kind, prepared, store.release, store.catalog);
}

function afterTakeover(server: Server, parcel: Parcel, first: Delivery, withObject: boolean): Delivery {
  const { result } = first;
  let latest = first;
  function send(step: Write | Stop, stored: KubeObject): KubeObject | undefined {
    const next = submit(offTheRecord(server), { ...parcel, stored }, step, withObject);
    const isNew = ({ action, message }: Finding) =>
      action === "warn" && !result.findings.some((each) => each.message === message);
    result.findings.push(...next.result.findings.filter(isNew));
    result.warnings = [...new Set([...result.warnings, ...next.result.warnings])];
    if (next.result.allowed && next.prepared) return storedForm(server, parcel, (latest = next).prepared as KubeObject);
    const message = `kubectl goes on to take over the fields of client-side apply. That is refused, so it warns, and fields that the manifest has dropped stay: ${next.result.message}`;
    result.notes.push(note("takeover-refused", message));
    return undefined;
  }
  const stored = storedForm(server, parcel, first.prepared as KubeObject);
  const options = { manager: parcel.fieldManager ?? KUBECTL, force: parcel.forceConflicts ?? false };
  takeOver({ ...parcel, stored }, parcel.manifest, options, send);
  if (withObject) result.object = latest.result.object;
  return { ...latest, result };
}

function resultWithoutAdmission(server: Server, parcel: Parcel, fields: Partial<AdmissionResult>): AdmissionResult {
  const { manifest, stored, origin } = parcel;
  const result: AdmissionResult = {
    source: origin.source,
    apiVersion: manifest.apiVersion,
    kind: manifest.kind,
    namespace: manifest.metadata?.namespace,
    name: manifest.metadata?.name ?? "",
    operation: stored ? "UPDATE" : "CREATE",
    allowed: true,
    warnings: [],
    findings: [],
    notes: [],
    ...fields,
  };
  server.observer?.finished?.(result);
  return result;
}

function unchanged(server: Server, parcel: Parcel, withObject: boolean): AdmissionResult {
  const notes = [note("nothing-sent", "Nothing changes, so kubectl apply sends nothing, and no policy runs.")];
  return resultWithoutAdmission(server, parcel, { notes, ...(withObject && { object: parcel.stored }) });
}

function stopped(server: Server, parcel: Parcel, { by, code, reason, message, faults }: Stop): AdmissionResult {
  const availability = server.store.resolve(parcel.manifest);
  const deprecation = by !== "kubectl" && availability.status === "served" ? availability.warning : undefined;
  return resultWithoutAdmission(server, parcel, {
    allowed: false,
    code,
    reason,
    message,
    warnings: deprecation ? [deprecation] : [],
    findings: faults.map((fault) => ({
      action: "deny",
      plugin: by,
      message: fault.message,
      source: parcel.origin.locate(fault.path),
    })),
  });
}
