import type { JsonObject } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { newRequest } from "../../cel/environment.js";
import { authorizerValue, requestResourceValue } from "../../cel/library/authz.js";
import type { Value } from "../../cel/values.js";
import { convert } from "../../kinds/lifecycle.js";
import type { Role } from "../../policy/environment.js";
import type { Inputs } from "../../policy/scope.js";
import type { Kind } from "../../schema/kind.js";
import type { Review } from "../plugin.js";

/** The object in another served version. Where that conversion is not modelled, the result is marked as unchecked. */
export function inVersion(object: KubeObject, to: Kind, review: Review): KubeObject {
  if (object.apiVersion === to.apiVersion) return object;
  const from = review.cluster.catalog.find(object.apiVersion, object.kind);
  const converted = from && convert(object, from, to, review.cluster.release);
  if (converted) return converted;
  review.note(
    note(
      "conversion-assumed",
      `A policy reads this ${object.apiVersion} ${object.kind} as ${to.apiVersion}, and that conversion is not modelled. Its fields were left as they are; write it as ${to.apiVersion} for an exact answer.`,
    ),
  );
  return { ...object, apiVersion: to.apiVersion };
}

/** The kind of the request's object when its resource is taken in that version. */
export function objectKindOf(resource: Kind, review: Review): Kind {
  if (resource === review.resource) return review.kind;
  return (review.subresource && review.cluster.catalog.findSubresource(resource, review.subresource)) || resource;
}

/** The request as a policy sees it that matched it as `resource`. A mutating policy passes its own `object`. */
export class RequestInputs implements Inputs {
  readonly object: Value;
  readonly oldObject: Value;
  readonly serial: number = newRequest();
  /** What `object.kind` gives, where there is an object. */
  readonly kindName: string | undefined;
  private readonly kind: Kind;
  private described: JsonObject | undefined;

  constructor(
    private readonly review: Review,
    private readonly resource: Kind,
    object: KubeObject | undefined = review.object,
  ) {
    this.kind = objectKindOf(resource, review);
    this.object = this.seen(object);
    this.oldObject = this.seen(review.oldObject);
    // The same text, but the catalog's copy is compared by identity.
    this.kindName = object?.kind === review.kind.kind ? review.kind.kind : object?.kind;
  }

  private seen(object: KubeObject | undefined): Value {
    if (!object) return null;
    if (this.review.operation !== "CONNECT") return inVersion(object, this.kind, this.review);
    const { metadata, ...options } = object;
    return options;
  }

  request(role: Role): Value {
    // Kubernetes oddity: a match condition sees the converted kind beside the resource that was requested.
    if (role === "condition" && this.resource !== this.review.resource) return this.describe(this.review.resource);
    return (this.described ??= this.describe(this.resource));
  }

  private describe(resource: Kind): JsonObject {
    const { review } = this;
    const { subresource, name, namespace, operation, dryRun, options } = review;
    const { username, uid, groups, extra = {} } = review.user;
    const kindOf = ({ group, version, kind }: Kind): JsonObject => ({ group, version, kind });
    const resourceOf = (of: Kind): JsonObject => ({ group: of.group, version: of.version, resource: of.resource });
    return {
      uid: "",
      kind: kindOf(this.kind),
      resource: resourceOf(resource),
      requestKind: kindOf(review.kind),
      requestResource: resourceOf(review.resource),
      ...(subresource && { subResource: subresource, requestSubResource: subresource }),
      ...(name && { name }),
      ...(namespace && { namespace }),
      operation,
      userInfo: {
        ...(username && { username }),
        ...(uid && { uid }),
        ...(groups?.length && { groups }),
        ...(Object.keys(extra).length > 0 && { extra }),
      },
      object: null,
      oldObject: null,
      dryRun,
      options: options ?? defaultOptions(review),
    };
  }

  namespaceObject(role: Role): Value {
    const { review } = this;
    // Kubernetes oddity: it is always null in a match condition.
    const namespace =
      role === "condition" || review.kind.groupKind === "Namespace" ? undefined : review.namespaceObject();
    if (!namespace) return null;
    const { apiVersion, kind, ...fields } = namespace;
    const { ownerReferences, managedFields, selfLink, ...metadata } = namespace.metadata;
    return role === "annotation" ? fields : { ...fields, metadata };
  }

  authorizer(): Value {
    return authorizerValue(this.review.cluster.authorize, this.review.user);
  }

  requestResourceAuthorizer(): Value {
    const { cluster, user, resource: of, subresource, namespace, name } = this.review;
    const { group, resource } = of;
    return requestResourceValue(cluster.authorize, user, { group, resource, subresource, namespace, name });
  }
}

const OPTION_KINDS = { CREATE: "CreateOptions", UPDATE: "UpdateOptions", DELETE: "DeleteOptions" };

function defaultOptions({ operation, dryRun }: Review): JsonObject | null {
  if (operation === "CONNECT") return null;
  return {
    apiVersion: "meta.k8s.io/v1",
    kind: OPTION_KINDS[operation],
    ...(dryRun && { dryRun: ["All"] }),
    ...(operation !== "DELETE" && { fieldValidation: "Strict" }),
  };
}
