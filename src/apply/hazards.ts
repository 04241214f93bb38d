// One quick look at a manifest, for what only a kind of apply would mind. It runs on every object that is checked.
import { isObject, type Json, type JsonObject } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";
import type { Schema } from "../schema/schema.js";
import { ANNOTATIONS_LIMIT } from "./last-applied.js";

/** Which kinds of apply might refuse a manifest that a plain CREATE admits. */
export interface Hazards {
  /** It has no name, or its copy in the annotation could be too long. */
  client: boolean;
  /** It has no name, an item with a repeated or missing key, a null that is not pruned, or a server's own metadata. */
  server: boolean;
}

/** An escaped character takes six bytes in the annotation, and an annotation's own text counts once more. */
const BYTES_PER_CHARACTER = 7;
/** Quotes and commas, or a number. */
const CHARACTERS_PER_VALUE = 4;

export function hazardsOf(schema: Schema, manifest: Manifest): Hazards {
  const { name, uid, resourceVersion, managedFields } = manifest.metadata ?? {};
  const found = { client: !name, server: !name || Boolean(uid || resourceVersion || managedFields) };
  found.client ||= sizeOf(schema, manifest, found) * BYTES_PER_CHARACTER > ANNOTATIONS_LIMIT;
  return found;
}

function sizeOf(schema: Schema | undefined, value: Json | undefined, found: Hazards): number {
  let size = CHARACTERS_PER_VALUE;
  if (typeof value === "string") return size + value.length;
  if (typeof value !== "object") return size;
  if (value === null) {
    if (schema?.source && !schema.nullable) found.server = true;
  } else if (Array.isArray(value)) {
    if (schema?.listType !== undefined && schema.listType !== "atomic" && !hasDistinctKeys(schema, value))
      found.server = true;
    for (const item of value) size += sizeOf(schema?.items, item, found);
  } else {
    const fields = schema?.properties;
    for (const key in value) size += key.length + sizeOf(fields ? fields.get(key) : schema?.values, value[key], found);
  }
  return size;
}

function hasDistinctKeys({ listKeys }: Schema, items: Json[]): boolean {
  const seen = items.length > 1 ? new Set<unknown>() : undefined;
  for (const item of items) {
    const identity = listKeys ? (isObject(item) ? keyOf(listKeys, item) : null) : item;
    if (typeof identity === "object" || seen?.has(identity)) return false;
    seen?.add(identity);
  }
  return true;
}

function keyOf(keys: NonNullable<Schema["listKeys"]>, item: JsonObject): string | null {
  let text = "";
  for (const key of keys) {
    const value = item[key.name] === undefined ? key.default : item[key.name];
    if (value == null) return null;
    text += text === "" ? value : ` ${value}`;
  }
  return text;
}
