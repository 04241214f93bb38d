// Pruning and defaulting of a custom resource. Values of the wrong type stay, for validation to find.
import { invalid } from "../../api/field-error.js";
import { cloneJson, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import { decodeGoValue } from "../built-in/decode.js";
import { GoSchema } from "../built-in/go-schema.js";
import { type Decoding, startDecoding } from "../decoding.js";
import type { Schema } from "../schema.js";
import { UNSPECIFIED } from "./schema.js";

/** Go's nil slice: an empty list to whoever reads it, and null once it is written out. */
export const NIL_LIST: Json[] = [];

function defaultOf(schema: Schema): Json | undefined {
  return schema.default === undefined ? undefined : decodeCustomValue(schema, schema.default, startDecoding());
}

function decodeMetadata(schema: GoSchema, value: Json, decoding: Decoding): Json {
  const embedded = decoding.path.length > 1;
  const metadata = decodeGoValue(schema, value, decoding);
  if (embedded && isObject(metadata) && metadata.creationTimestamp === null) delete metadata.creationTimestamp;
  return metadata;
}

/** Undefined for a null that is pruned. */
function decodeField(parent: Schema, key: string, field: Schema, value: Json, decoding: Decoding): Json | undefined {
  if (field instanceof GoSchema) return decodeMetadata(field, value, decoding);
  if (value === null && !field.nullable && field.source) return defaultOf(field);
  if (parent.resource && (key === "apiVersion" || key === "kind") && typeof value !== "string") {
    decoding.errors.push(invalid([...decoding.path], value, "must be a string"));
  }
  return decodeCustomValue(field, value, decoding);
}

function decodeObject(schema: Schema, value: JsonObject, decoding: Decoding, preserves: boolean): JsonObject {
  const object: JsonObject = {};
  for (const key of Object.keys(value)) {
    const given = decoding.stored && value[key] === NIL_LIST ? null : value[key];
    if (given === undefined) continue;
    const field = schema.properties?.get(key) ?? schema.values;
    if (field !== undefined) {
      decoding.path.push(key);
      const decoded = decodeField(schema, key, field, given, decoding);
      decoding.path.pop();
      if (decoded !== undefined) setKey(object, key, decoded);
    } else if (preserves) {
      setKey(object, key, cloneJson(given));
    } else {
      decoding.unknownFields.push([...decoding.path, key]);
    }
  }
  for (const [key, field] of (!decoding.skipsDefaults && schema.properties) || []) {
    if (field.default !== undefined && !Object.hasOwn(object, key)) setKey(object, key, defaultOf(field));
  }
  return object;
}

/** `inherited`: the items of a list that preserves unknown fields preserve them too. */
export function decodeCustomValue(schema: Schema, value: Json, decoding: Decoding, inherited = false): Json {
  if (typeof value !== "object" || value === null) return value;
  const preserves = inherited || schema.preservesUnknown === true;
  if (!Array.isArray(value)) return decodeObject(schema, value, decoding, preserves);
  const items = schema.items ?? UNSPECIFIED;
  return value.map((item, index) => {
    if (item === null) return items.nullable ? null : (defaultOf(items) ?? null);
    decoding.path.push(index);
    const decoded = decodeCustomValue(items, item, decoding, preserves);
    decoding.path.pop();
    return decoded;
  });
}
