import { type FieldError, type FieldPath, formatFieldError, formatPath } from "../api/field-error.js";
import { type JsonObject, valueAt } from "../api/json.js";
import type { KubeObject } from "../api/manifest.js";
import { badRequest, type Refusal } from "../api/refusal.js";
import { closest } from "../api/suggest.js";
import { compareText, goQuote } from "../api/text.js";
import { decodeGoValue } from "./built-in/decode.js";
import { GoSchema } from "./built-in/go-schema.js";
import { decodeCustomValue } from "./custom/decode.js";
import { type Decoding, startDecoding } from "./decoding.js";
import type { Kind } from "./kind.js";
import { fieldSchema, type Schema } from "./schema.js";

export type Decoded =
  | { readonly object: KubeObject; readonly unknownFields: FieldPath[]; readonly refusal?: undefined }
  | { readonly refusal: Refusal };

function copyOf({ schema }: Kind, manifest: JsonObject, decoding: Decoding): KubeObject {
  if (!(schema instanceof GoSchema)) {
    const whole = manifest.metadata === undefined ? { ...manifest, metadata: {} } : manifest;
    return decodeCustomValue(schema, whole, decoding) as KubeObject;
  }
  const object = decodeGoValue(schema, manifest, decoding) as KubeObject;
  // The options of a CONNECT have no metadata. An inherited one spares our code a check, and no policy or output sees it.
  return object.metadata ? object : Object.setPrototypeOf(object, Object.defineProperty({}, "metadata", { value: {} }));
}

export function cannotBeHandled({ kind, version }: Kind, detail: string, causes?: readonly FieldError[]): Refusal {
  return badRequest(`${kind} in version ${goQuote(version)} cannot be handled as a ${kind}: ${detail}`, causes);
}

/** The server lists a custom resource's metadata first, and the rest by name. */
function compareCustomPaths(left: FieldPath, right: FieldPath): number {
  const [leftFirst, rightFirst] = [left[0] === "metadata", right[0] === "metadata"];
  return Number(rightFirst) - Number(leftFirst) || compareText(formatPath(left), formatPath(right));
}

/**
 * A fresh copy of `manifest` as the server holds it after decoding. A built-in kind gets no defaults here, not even
 * the few that OpenAPI lists; a custom resource gets all those of its CRD. Unknown fields are left out and listed,
 * and the caller decides whether they refuse the request.
 */
export function decode(kind: Kind, manifest: JsonObject): Decoded {
  return decodeWith(startDecoding(), kind, manifest);
}

/**
 * The same for an object that a cluster holds. A custom resource that a server gave out, as its uid shows, has the
 * defaults of the version that it is stored in, and gets none from another.
 */
export function decodeHeld(kind: Kind, manifest: JsonObject): Decoded {
  const isConverted = kind.definition !== undefined && kind.definition.storageVersion !== kind.version;
  const skipsDefaults = isConverted && valueAt(manifest, "metadata", "uid") !== undefined;
  return decodeWith({ ...startDecoding(), skipsDefaults }, kind, manifest);
}

function decodeWith(decoding: Decoding, kind: Kind, manifest: JsonObject): Decoded {
  const object = copyOf(kind, manifest, decoding);
  const { errors, unknownFields } = decoding;
  if (errors.length > 0) return { refusal: cannotBeHandled(kind, errors.map(formatFieldError).join(", "), errors) };
  if (kind.origin === "crd") unknownFields.sort(compareCustomPaths);
  return { object, unknownFields };
}

/**
 * A fresh copy of a decoded object as storage gives it back: an empty list or map that is always written becomes null,
 * and a custom resource is pruned and defaulted.
 */
export function throughStorage(kind: Kind, object: KubeObject): KubeObject {
  return copyOf(kind, object, startDecoding(true));
}

/** A fresh copy of a custom resource without the fields that this version lacks. */
export function pruned(kind: Kind, object: KubeObject): KubeObject {
  return copyOf(kind, object, { ...startDecoding(true), skipsDefaults: true });
}

/** The known field that an unknown one is probably a misspelling of. */
export function nearMissOf(kind: Kind, path: FieldPath): string | undefined {
  let parent: Schema | undefined = kind.schema;
  for (const step of path.slice(0, -1)) {
    if (typeof step === "number") parent = parent?.items;
    else parent &&= fieldSchema(parent, typeof step === "string" ? step : step.key);
  }
  const name = path.at(-1);
  return typeof name === "string" ? closest(name, parent?.properties?.keys() ?? []) : undefined;
}

export function unknownFieldsRefusal(kind: Kind, paths: readonly FieldPath[]): Refusal {
  const causes = paths.map((path): FieldError => {
    const nearMiss = nearMissOf(kind, path);
    return { type: "Forbidden", path, detail: `unknown field${nearMiss ? `; did you mean "${nearMiss}"?` : ""}` };
  });
  const listed = paths.map((path) => `unknown field ${goQuote(formatPath(path))}`);
  return cannotBeHandled(kind, `strict decoding error: ${listed.join(", ")}`, causes);
}
