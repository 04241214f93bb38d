// What encoding/json makes of a value that it reads into a Go type and writes out again.
import { invalid } from "../../api/field-error.js";
import { cloneJson, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import type { Decoding } from "../decoding.js";
import type { Codec, GoSchema } from "./go-schema.js";
import { decodeBytes, decodeInt32, decodeInt64, decodeQuantity, decodeTime } from "./scalars.js";

const EXPECTED: Readonly<Partial<Record<Codec, string>>> = {
  string: "a string",
  boolean: "true or false",
  int32: "a 32-bit integer",
  int64: "a 64-bit integer",
  number: "a number",
  bytes: "base64",
  quantity: "a quantity, such as 250m or 1Gi",
  time: "a time, such as 2006-01-02T15:04:05Z",
  "micro-time": "a time with microseconds, such as 2006-01-02T15:04:05.000000Z",
  "int-or-string": "a string or a 32-bit integer",
  struct: "an object",
  map: "an object",
  list: "a list",
};

function describe(value: Json): string {
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  return typeof value === "bigint" ? "a number" : `a ${typeof value}`;
}

function refuse(schema: GoSchema, value: Json, decoding: Decoding): null {
  const expected = `must be ${EXPECTED[schema.codec]}`;
  const rightType = typeof value === (schema.type === "integer" ? "number" : schema.type) && typeof value !== "object";
  // Bytes may be a secret, and a list or an object may be long.
  const shown = typeof value === "object" || schema.codec === "bytes" ? undefined : value;
  decoding.errors.push(
    invalid([...decoding.path], shown, rightType ? expected : `${expected}, not ${describe(value)}`),
  );
  return null;
}

/** What Go writes for a value that was null or not given. */
function zeroOf(schema: GoSchema, decoding: Decoding): Json {
  if (schema.pointer) return null;
  switch (schema.codec) {
    case "string":
      return "";
    case "boolean":
      return false;
    case "int32":
    case "int64":
    case "number":
    case "int-or-string":
      return 0;
    case "quantity":
      return "0";
    case "struct":
      return decodeStruct(schema, {}, decoding);
    default:
      return null;
  }
}

function isZero(value: Json): boolean {
  if (typeof value !== "object" || value === null) return !value;
  if (Array.isArray(value)) return value.length === 0;
  for (const _ in value) return false;
  return true;
}

function decodeStruct(schema: GoSchema, value: JsonObject, decoding: Decoding): JsonObject {
  const { fields, alwaysWritten } = schema.struct;
  const struct: JsonObject = {};
  for (const key in value) {
    const given = value[key];
    if (given === undefined) continue;
    const field = fields.get(key);
    if (field === undefined) {
      decoding.unknownFields.push([...decoding.path, key]);
    } else if (typeof given === "string" && field.codec === "string") {
      if (given !== "" || !field.dropsZero) struct[key] = given;
    } else if (given !== null) {
      decoding.path.push(key);
      const decoded = decodeGoValue(field, given, decoding);
      decoding.path.pop();
      if (field.dropsZero ? !isZero(decoded) : decoded !== null) struct[key] = decoded;
    }
  }
  for (const [key, field] of alwaysWritten) if (struct[key] === undefined) struct[key] = zeroOf(field, decoding);
  return struct;
}

function decodeList(items: GoSchema, value: Json[], decoding: Decoding): Json[] | null {
  if (decoding.stored && value.length === 0) return null;
  const list: Json[] = [];
  for (let index = 0; index < value.length; index++) {
    decoding.path.push(index);
    list.push(decodeGoValue(items, value[index] ?? null, decoding));
    decoding.path.pop();
  }
  return list;
}

function decodeMap(values: GoSchema, value: JsonObject, decoding: Decoding): JsonObject | null {
  const map: JsonObject = {};
  for (const key of Object.keys(value)) {
    const given = value[key];
    if (given === undefined) continue;
    decoding.path.push(key);
    const storedAsEmpty = given === null && decoding.stored && values.codec === "bytes";
    setKey(map, key, storedAsEmpty ? "" : decodeGoValue(values, given, decoding));
    decoding.path.pop();
  }
  return decoding.stored && isZero(map) ? null : map;
}

/** Kubernetes oddity: these types decode themselves, so strict decoding does not reach into them. */
function decodeStructOrRaw(schema: GoSchema, value: Json, decoding: Decoding): Json {
  return isObject(value) ? decodeStruct(schema, value, { ...decoding, unknownFields: [] }) : cloneJson(value);
}

function decodeGiven(schema: GoSchema, value: Json, decoding: Decoding): Json | undefined {
  switch (schema.codec) {
    case "struct":
      return isObject(value) ? decodeStruct(schema, value, decoding) : undefined;
    case "list":
      return schema.items && Array.isArray(value) ? decodeList(schema.items, value, decoding) : undefined;
    case "map":
      return schema.values && isObject(value) ? decodeMap(schema.values, value, decoding) : undefined;
    case "string":
      return typeof value === "string" ? value : undefined;
    case "boolean":
      return typeof value === "boolean" ? value : undefined;
    case "int32":
      return decodeInt32(value);
    case "int64":
      return decodeInt64(value);
    case "int-or-string":
      return typeof value === "string" ? value : decodeInt32(value);
    case "number":
      return typeof value === "number" || typeof value === "bigint" ? Number(value) : undefined;
    case "quantity":
      return decodeQuantity(value);
    case "bytes":
      return decodeBytes(value);
    case "time":
    case "micro-time":
      return decodeTime(value, schema.codec === "micro-time");
    case "struct-or-raw":
      return decodeStructOrRaw(schema, value, decoding);
    case "raw":
      return cloneJson(value);
  }
}

export function decodeGoValue(schema: GoSchema, value: Json, decoding: Decoding): Json {
  if (value === null) return zeroOf(schema, decoding);
  const decoded = decodeGiven(schema, value, decoding);
  return decoded === undefined ? refuse(schema, value, decoding) : decoded;
}
