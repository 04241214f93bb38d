// The two ways in which the value of a mutation's expression changes an object.
import { formatFieldError, formatPath, invalid } from "../../api/field-error.js";
import { isObject, type Json } from "../../api/json.js";
import { groupOf, type KubeObject } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { internalError, invalidObject, type Refusal } from "../../api/refusal.js";
import { goQuote } from "../../api/text.js";
import { typeNameOf } from "../../cel/convert.js";
import type { Value } from "../../cel/values.js";
import { decode } from "../../schema/decode.js";
import { applyJsonPatch } from "../../schema/json-patch.js";
import type { Kind } from "../../schema/kind.js";
import { applyConfiguration } from "../../schema/merge/apply-configuration.js";
import type { GoMap } from "../../schema/merge/go-value.js";
import { toBuiltIn } from "../../schema/merge/to-built-in.js";
import type { Review } from "../plugin.js";
import { toCustomObject, writtenOut } from "./custom-object.js";
import { isObjectLiteral, toGoMap } from "./go-values.js";
import type { Origins } from "./origins.js";
import { toOperations } from "./patch-operations.js";
import { typeNameMismatch } from "./type-names.js";

/** A new object (the old one if a `test` failed), an error that `failurePolicy` governs, or a refusal that it does not. */
export type Outcome = { readonly object: KubeObject } | { readonly error: string } | { readonly refusal: Refusal };

export interface Patching {
  readonly review: Review;
  /** The version that the policy matched, which `object` is in. */
  readonly kind: Kind;
  readonly object: KubeObject;
  readonly origins: Origins;
}

export function mergeIn(value: Value, { review, kind, object, origins }: Patching): Outcome {
  if (!isObjectLiteral(value)) {
    return { error: `unsupported return type from ApplyConfiguration expression: ${typeNameOf(value)}` };
  }
  const mismatch = typeNameMismatch(value, origins);
  if (mismatch) return { error: mismatch };
  const fields = toGoMap(value, origins);
  if (typeof fields === "string") return { error: "invalid return type: *dynamic.ObjectVal" };

  const patch: GoMap = { ...fields, apiVersion: kind.apiVersion, kind: kind.kind };
  // On the server the object's own metadata has `managedFields` by now, and that list is atomic.
  if (value.fields.get("metadata") === object.metadata) patch.metadata = { ...object.metadata, managedFields: [] };
  const merged =
    review.operation === "CONNECT"
      ? `failed to convert patch object to typed object: no corresponding type for /${kind.version}, Kind=${kind.kind}`
      : applyConfiguration(kind.schema, object, patch, review.cluster.release);
  if (typeof merged === "string") return { error: `error applying patch: ${merged}` };
  const result = kind.origin === "built-in" ? toBuiltIn(kind, merged) : toCustomObject(kind, merged);
  return typeof result === "string" ? { error: result } : { object: result };
}

export function patchWith(value: Value, { review, kind, object, origins }: Patching): Outcome {
  const operations = toOperations(value, origins, review.cluster.release);
  if (!Array.isArray(operations))
    return operations.outcome === "crash" ? crash(operations.cause) : { error: operations.message };
  if (!review.hasOwners && operations.some(({ path, from }) => `${path}${from}`.includes("/metadata/managedFields"))) {
    const message =
      "A JSON Patch names metadata.managedFields, which kadmit works out only for a manifest, and with --apply.";
    review.note(note("managed-fields", message));
  }
  const result = applyJsonPatch(kind.origin === "built-in" ? object : (writtenOut(object) as KubeObject), operations);
  switch (result.outcome) {
    case "patched":
      return decodePatched(result.document ?? {}, kind, review);
    case "test-failed":
      return { object };
    case "error":
      return { error: `JSON Patch: ${result.message}` };
    case "crash":
      return crash(result.cause);
  }
}

function crash(cause: string): Outcome {
  return {
    refusal: internalError(`this JSON Patch would crash the API server's handler and drop the connection: ${cause}`),
  };
}

const NOT_AN_OBJECT = String.raw`couldn't get version/kind; json parse error: json: cannot unmarshal array into Go value of type struct { APIVersion string "json:\"apiVersion,omitempty\""; Kind string "json:\"kind,omitempty\"" }`;

/** What a JSON Patch leaves must decode strictly. If it does not, the server takes that for a fault of its own. */
function decodePatched(document: Json, kind: Kind, review: Review): Outcome {
  if (!isObject(document)) return { refusal: internalError(NOT_AN_OBJECT) };
  const builtIn = kind.origin === "built-in";
  const typed = builtIn
    ? { ...document, apiVersion: document.apiVersion || kind.apiVersion, kind: document.kind || kind.kind }
    : document;
  const refusal = changeOfKind(typed.apiVersion, typed.kind, kind, review);
  if (refusal) return { refusal };
  if (!builtIn) return { object: toCustomObject(kind, { ...document, apiVersion: kind.apiVersion }) };

  const decoded = decode(kind, typed);
  const faults = decoded.refusal
    ? (decoded.refusal.causes ?? []).map(formatFieldError)
    : decoded.unknownFields.map((path) => `unknown field ${goQuote(formatPath(path))}`);
  if (!decoded.refusal && faults.length === 0) return { object: decoded.object };
  const what = decoded.refusal ? "the patched object cannot be decoded" : "strict decoding error";
  return { refusal: internalError(`${what}: ${faults.join(", ")}`) };
}

function changeOfKind(
  apiVersion: Json | undefined,
  kindName: Json | undefined,
  kind: Kind,
  review: Review,
): Refusal | undefined {
  const custom = kind.origin !== "built-in";
  const convertible =
    custom &&
    typeof apiVersion === "string" &&
    groupOf(apiVersion) === kind.group &&
    review.cluster.catalog.find(apiVersion, kind.kind);
  if (apiVersion === kind.apiVersion || convertible) {
    if (kindName === kind.kind) return undefined;
    if (custom && typeof kindName === "string" && kindName !== "") {
      return invalidObject({ group: kind.group, kind: kindName }, review.name, [
        invalid(["kind"], kindName, `must be ${kind.kind}`),
      ]);
    }
    if (!custom && !review.cluster.catalog.find(String(apiVersion), String(kindName))) {
      return internalError(
        `no kind "${kindName}" is registered for version "${apiVersion}" in scheme "pkg/api/legacyscheme/scheme.go:30"`,
      );
    }
  }
  return internalError(
    `failed to convert object: the patched object is no longer a ${kind.kind} in ${kind.apiVersion}`,
  );
}
