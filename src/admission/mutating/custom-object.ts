// A mutated custom resource is defaulted but not pruned: what does not belong stays for validation to see, and goes
// only when the object is stored.
import { cloneJson, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { NIL_LIST } from "../../schema/custom/decode.js";
import { decode } from "../../schema/decode.js";
import type { Kind } from "../../schema/kind.js";
import type { Schema } from "../../schema/schema.js";

/** A copy of the mutated object with its CRD's defaults. */
export function toCustomObject(kind: Kind, mutated: JsonObject): KubeObject {
  const object = withDefaults(kind.schema, mutated) as KubeObject;
  object.metadata = metadataOf(kind, mutated.metadata) ?? withoutMisfits(kind, mutated.metadata);
  return object;
}

/** The object as a JSON Patch gets it, written out. */
export function writtenOut(value: Json): Json {
  if (value === NIL_LIST) return null;
  if (Array.isArray(value)) return value.map(writtenOut);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, item === undefined ? item : writtenOut(item)]),
  );
}

function withDefaults(schema: Schema | undefined, given: Json): Json {
  if (given === NIL_LIST) return given;
  const value = given === null && !schema?.nullable ? (schema?.default ?? null) : given;
  if (!schema || typeof value !== "object" || value === null) return cloneJson(value);
  if (Array.isArray(value)) return value.map((item) => withDefaults(schema.items, item));
  const copy: JsonObject = {};
  for (const [key, item] of Object.entries(value)) {
    if (item !== undefined) setKey(copy, key, withDefaults(schema.properties?.get(key) ?? schema.values, item));
  }
  for (const [key, field] of schema.properties ?? []) {
    if (field.default !== undefined && !Object.hasOwn(copy, key)) setKey(copy, key, withDefaults(field, field.default));
  }
  return copy;
}

function metadataOf(kind: Kind, metadata: Json | undefined): KubeObject["metadata"] | undefined {
  const decoded = decode(kind, { metadata });
  return decoded.refusal ? undefined : decoded.object.metadata;
}

/** Kubernetes oddity: a field of the metadata that has the wrong type is dropped whole, and without a word. */
function withoutMisfits(kind: Kind, metadata: Json | undefined): KubeObject["metadata"] {
  const fields = Object.entries(isObject(metadata) ? metadata : {});
  return (
    metadataOf(kind, Object.fromEntries(fields.filter((field) => metadataOf(kind, Object.fromEntries([field]))))) ?? {}
  );
}
