// How a mutating policy's ApplyConfiguration meets an object: server-side apply's merge, with no field ownership.
import { isObject, type Json, type JsonObject } from "../../api/json.js";
import type { Release } from "../../releases/release.js";
import { ANY, type Schema } from "../schema.js";
import type { GoMap } from "./go-value.js";
import { merge } from "./merge.js";
import { shapeErrors } from "./shape-errors.js";

/** The merged object, or the server's reason for refusing. Neither argument is changed. */
export function applyConfiguration(
  schema: Schema,
  object: JsonObject,
  patch: GoMap,
  release: Release,
  allowsAtomics: boolean = false,
): JsonObject | string {
  const patchErrors = shapeErrors(schema, patch, { release, allowRepeats: false });
  if (patchErrors) return `failed to convert patch object to typed object: ${patchErrors}`;
  // No shape admits a foreign value, so what is left is JSON.
  const json = patch as JsonObject;
  const atomics = allowsAtomics ? [] : atomicPaths(schema, json, "");
  if (atomics.length > 0) {
    return `invalid ApplyConfiguration: may not mutate atomic arrays, maps or structs: ${atomics.join(", ")}`;
  }
  const objectErrors = shapeErrors(schema, object, {
    release,
    allowRepeats: release.has("merge-allows-repeated-keys"),
  });
  if (objectErrors) return `failed to convert original object to typed object: ${objectErrors}`;
  return merge(schema, object, json, release) as JsonObject;
}

/** The server looks through named fields only, so what lies under a map's entries or preserved fields escapes it. */
function atomicPaths(schema: Schema, value: Json | undefined, path: string): string[] {
  if (Array.isArray(value)) {
    const inner = value.flatMap((item, index) => atomicPaths(schema.items ?? ANY, item, `${path}[${index}]`));
    return (schema.listType ?? "atomic") === "atomic" ? [path, ...inner] : inner;
  }
  if (!isObject(value)) return [];
  const inner = Object.entries(value).flatMap(([name, item]) => {
    const field = schema.properties?.get(name);
    return field ? atomicPaths(field, item, `${path}.${name}`) : [];
  });
  return schema.atomic ? [path, ...inner] : inner;
}
