import { isObject } from "../api/json.js";
import { apiVersionOf, type Manifest } from "../api/manifest.js";
import type { Refusal } from "../api/refusal.js";
import type { AdmissionRequest, Operation } from "../api/request.js";
import { UsageError } from "../api/usage-error.js";
import type { Store } from "../cluster/store.js";
import type { Kind } from "../schema/kind.js";

const OPERATIONS: readonly unknown[] = ["CREATE", "UPDATE", "DELETE", "CONNECT"] satisfies Operation[];

/** The URL that a request goes to, and what the server says of its API version. */
export interface Endpoint {
  readonly kind: Kind;
  readonly resource: Kind;
  readonly subresource: string;
  readonly deprecation?: string;
  readonly gate?: string;
  readonly refusal?: undefined;
}

const isText = (value: unknown): boolean => typeof value === "string";
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isManifest = (value: unknown): boolean => isObject(value) && isText(value.apiVersion) && isText(value.kind);

function isUser(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { username, uid, groups, extra } = value;
  const hasExtra = extra == null || (isObject(extra) && Object.values(extra).every(isTextList));
  return isText(username ?? "") && isText(uid ?? "") && isTextList(groups ?? []) && hasExtra;
}

const SHAPES: readonly [keyof AdmissionRequest, (value: unknown) => boolean, string][] = [
  ["operation", (value) => OPERATIONS.includes(value), "CREATE, UPDATE, DELETE or CONNECT"],
  ["object", isManifest, "an object with an apiVersion and a kind"],
  ["oldObject", isManifest, "an object with an apiVersion and a kind"],
  ["userInfo", isUser, "a username with a list of groups"],
  ["subResource", isText, "text"],
  ["name", isText, "text"],
  ["namespace", isText, "text"],
  ["dryRun", (value) => typeof value === "boolean", "true or false"],
  ["options", isObject, "an object"],
  [
    "resource",
    (value) => isObject(value) && isText(value.version) && isText(value.resource),
    "a group, version and resource",
  ],
];

/** The manifest that a request is about. Requests come from users' files, so their shape is checked here. */
export function subjectOf(request: AdmissionRequest): Manifest {
  for (const [field, fits, wanted] of SHAPES) {
    if (request[field] != null && !fits(request[field])) throw new UsageError(`a request's ${field} must be ${wanted}`);
  }
  const { operation, object, oldObject } = request;
  const subject = operation === "DELETE" ? (oldObject ?? object) : object;
  if (!subject) throw new UsageError(`the request has no ${operation === "DELETE" ? "oldObject" : "object"}`);
  return subject;
}

export function endpointOf(
  request: AdmissionRequest,
  subject: Manifest,
  store: Store,
): Endpoint | { refusal: Refusal } {
  const resolved = store.resolve(subject);
  if (resolved.status !== "served") return { refusal: notServed(resolved.message) };
  const { kind, warning: deprecation, gate } = resolved;
  if (kind.resource === "") {
    const parent = parentOf(kind, request, store);
    // A CRD's deprecated version warns on its subresources too.
    const served =
      parent.resource.definition && store.catalog.availability(parent.resource.apiVersion, parent.resource.kind);
    return { kind, ...parent, deprecation: served?.status === "served" ? served.warning : undefined };
  }

  const subresource = request.subResource ?? "";
  if (subresource !== "" && kind.origin !== "guessed") {
    const isOff =
      kind.groupKind === "Pod" && subresource === "resize" && !store.release.has("InPlacePodVerticalScaling");
    const takes = isOff ? undefined : store.catalog.findSubresource(kind, subresource);
    if (!takes) return { refusal: notServed("the server could not find the requested resource") };
    if (takes !== kind)
      throw new UsageError(`${kind.resource}/${subresource} takes a ${takes.kind}, not a ${kind.kind}`);
  }
  return { kind, resource: kind, subresource, deprecation, gate };
}

function notServed(message: string): Refusal {
  return { code: 404, reason: "NotFound", message };
}

/** The resource and subresource that take a kind such as Scale or PodExecOptions. */
function parentOf(
  kind: Kind,
  request: AdmissionRequest,
  { catalog }: Store,
): Pick<Endpoint, "resource" | "subresource"> {
  const named = request.resource;
  const given = named && catalog.findResource(named.group ?? "", named.version, named.resource);
  if (named && !given)
    throw new UsageError(`${apiVersionOf(named.group ?? "", named.version)} has no resource "${named.resource}"`);
  const [found, ...others] = (given ? [given] : catalog.kinds()).flatMap((resource) =>
    resource.subresources
      .filter((each) => (request.subResource || each) === each && catalog.findSubresource(resource, each) === kind)
      .map((subresource) => ({ resource, subresource })),
  );
  if (found && others.length === 0) return found;
  throw new UsageError(
    `a ${kind.kind} is sent to a subresource: put it in an AdmissionReview that names a resource and a subResource that take it`,
  );
}
