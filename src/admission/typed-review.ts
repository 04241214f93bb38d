import { isObject } from "../api/json.js";
import type { KubeObject, Manifest } from "../api/manifest.js";
import type { AdmissionRequest } from "../api/request.js";
import { subjectOf } from "./endpoint.js";
import { RequestReview, type Server } from "./request-review.js";

/** A request as other tools' tests have it: nothing is decoded or defaulted, and any version is served. */
export function typedReview(server: Server, request: AdmissionRequest): RequestReview {
  const withMetadata = (manifest: Manifest): KubeObject => ({
    ...manifest,
    metadata: isObject(manifest.metadata) ? manifest.metadata : {},
  });
  const sent = withMetadata(subjectOf(request));
  const resolved = server.store.resolve(sent);
  const namespaced = Boolean(sent.metadata.namespace);
  const kind =
    resolved.status === "served"
      ? resolved.kind
      : server.store.catalog.guess(sent.apiVersion, sent.kind, { namespaced });
  const { operation = "CREATE", oldObject } = request;
  const name = String(sent.metadata.name ?? request.name ?? "");
  return new RequestReview(
    server,
    { kind, resource: kind, subresource: request.subResource ?? "" },
    {
      operation,
      name,
      namespace: kind.groupKind === "Namespace" ? name : String(sent.metadata.namespace ?? request.namespace ?? ""),
      object: operation === "DELETE" ? undefined : sent,
      oldObject: operation === "DELETE" ? sent : oldObject ? withMetadata(oldObject) : undefined,
      sent,
      user: request.userInfo ?? { username: "" },
      dryRun: request.dryRun ?? false,
      options: request.options ?? undefined,
      hasOwners: false,
    },
  );
}
