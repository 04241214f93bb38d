import { isObject, type Json, type JsonObject } from "../api/json.js";
import { fieldSchema, type Schema } from "../schema/schema.js";

/** The way to a value in a resource's properties. */
export type Steps = readonly (string | number)[];

/** What the engine sends in a preview for a value that is yet to be computed. */
export const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

export const STAND_IN_TEXT = "unknown";

/** The paths of the values that `test` picks. It is not asked about what is inside them. */
export function pathsWhere(
  value: Json | undefined,
  test: (value: Json | undefined) => boolean,
  at: Steps = [],
): Steps[] {
  if (test(value)) return [at];
  if (Array.isArray(value)) return value.flatMap((item, index) => pathsWhere(item, test, [...at, index]));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => pathsWhere(item, test, [...at, key]));
}

export function unknownPaths(value: Json | undefined): Steps[] {
  return pathsWhere(value, (each) => each === UNKNOWN);
}

export function startsWith(path: Steps, prefix: Steps): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

export function schemaAt(root: Schema | undefined, path: Steps): Schema | undefined {
  let schema = root;
  for (const step of path) schema = schema && (typeof step === "number" ? schema.items : fieldSchema(schema, step));
  return schema;
}

/** A copy that can be decoded: each unknown is some value of the right type. */
export function withStandIns(object: JsonObject, schema: Schema | undefined): JsonObject {
  const fill = (value: Json | undefined, at: Steps): Json | undefined => {
    if (value === UNKNOWN) return standInFor(schemaAt(schema, at));
    if (Array.isArray(value)) return value.map((item, index) => fill(item, [...at, index]) ?? null);
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fill(item, [...at, key])]));
  };
  return fill(object, []) as JsonObject;
}

function standInFor(schema: Schema | undefined): Json {
  const formats: Record<string, Json> = { quantity: "1", byte: "", "date-time": null, "micro-time": null };
  const types: Record<string, Json> = {
    object: {},
    array: [],
    boolean: false,
    integer: 1,
    number: 1,
    "int-or-string": 1,
  };
  const standIn = formats[schema?.format ?? ""];
  return standIn !== undefined ? standIn : (types[schema?.type ?? ""] ?? STAND_IN_TEXT);
}
