import type { KubeObject, Manifest } from "../api/manifest.js";
import type { Refusal } from "../api/refusal.js";
import type { AdmissionRequest } from "../api/request.js";
import { UsageError } from "../api/usage-error.js";
import type { Write } from "../apply/write.js";
import { gateNote, takeIn, unknownFieldsNote } from "../cluster/intake.js";
import { applyDefaults, asStored } from "../kinds/lifecycle.js";
import { dedupeOwners } from "../kinds/metadata.js";
import type { Kind } from "../schema/kind.js";
import type { Endpoint } from "./endpoint.js";
import { RequestReview, type Server } from "./request-review.js";

/** The first steps of a request: its objects are decoded and defaulted. */
export function openReview(
  server: Server,
  endpoint: Endpoint,
  request: AdmissionRequest,
  subject: Manifest,
  write?: Write,
): RequestReview | Refusal {
  const { kind, resource } = endpoint;
  const { release } = server.store;
  const operation = request.operation ?? "CREATE";
  const fallback = request.namespace || server.namespace;

  const intake = operation === "DELETE" ? undefined : takeIn(kind, subject, { release, namespace: fallback });
  if (intake?.refusal) return write?.undecodable?.(intake.refusal) ?? intake.refusal;
  const object = intake?.object;
  if (object) {
    if (operation === "CREATE" && kind === resource) forgetServerFields(object);
    server.observer?.stepped?.("decoding", object);
    applyDefaults(kind, object, release);
    server.observer?.stepped?.("defaults", object);
    if (write?.finish) {
      write.finish(object);
      server.observer?.stepped?.("field management", object);
    }
  }

  let oldObject: KubeObject | undefined;
  if (operation === "DELETE") oldObject = storedObject(server, kind, subject, fallback);
  else if (operation === "UPDATE" && object) {
    const { namespace = "", name = "" } = object.metadata;
    const stored = request.oldObject ?? server.store.get(kind.groupKind, namespace, name);
    if (!stored)
      throw new UsageError(`the UPDATE of ${kind.kind} "${name}" has no oldObject, and the cluster has no such object`);
    oldObject = storedObject(server, kind, stored, namespace || fallback);
  }

  const metadata = (object ?? oldObject)?.metadata;
  const name = metadata?.name ?? request.name ?? "";
  const review = new RequestReview(server, endpoint, {
    operation,
    name,
    namespace: resource.groupKind === "Namespace" ? name : resource.namespaced ? (metadata?.namespace ?? fallback) : "",
    object,
    oldObject,
    sent: subject,
    user: request.userInfo ?? server.user,
    dryRun: request.dryRun ?? false,
    options: request.options ?? undefined,
    hasOwners: write?.manager !== undefined,
  });
  if (endpoint.deprecation) review.warn(endpoint.deprecation);
  const repeatedOwners = object && dedupeOwners(object.metadata, "before mutation");
  if (repeatedOwners) review.warn(repeatedOwners);
  if (endpoint.gate) review.note(gateNote(kind, endpoint.gate));
  if (intake?.unknownFields.length) review.note(unknownFieldsNote(intake.unknownFields, release));
  return review;
}

/** The server ignores these in a new object, and kubectl leaves out the `resourceVersion`. */
function forgetServerFields({ metadata }: KubeObject): void {
  for (const field of [
    "uid",
    "resourceVersion",
    "selfLink",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
  ] as const) {
    if (metadata[field] !== undefined) delete metadata[field];
  }
  if (metadata.creationTimestamp) delete metadata.creationTimestamp;
}

/** The old object as the server would read it, in the version of the request. */
export function storedObject({ store }: Server, kind: Kind, manifest: Manifest, namespace: string): KubeObject {
  const { release } = store;
  const intake = takeIn(kind, manifest, { release, namespace, lenient: true, held: true });
  if (intake.refusal) throw new UsageError(`the oldObject cannot be read: ${intake.refusal.message}`);
  applyDefaults(kind, intake.object, release);
  if (kind.resource !== "") asStored(kind, intake.object, release);
  return intake.object;
}
