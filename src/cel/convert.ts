import { type Json, type JsonObject, setKey } from "../api/json.js";
import { goQuote } from "../api/text.js";
import { type AnyMap, findIn, isMap, keysOf } from "./maps.js";
import { doubleIn, formatDouble, MAX_INT } from "./numbers.js";
import { decodeValidUtf8, hexOf } from "./text.js";
import { Duration, Timestamp } from "./time.js";
import {
  Boxed,
  Bytes,
  CelError,
  int,
  itemsOf,
  Optional,
  type Result,
  Struct,
  TypeValue,
  Uint,
  type Value,
  WholeDouble,
} from "./values.js";

/** The name that `type(value)` has. */
export function typeNameOf(value: Value): string {
  switch (typeof value) {
    case "string":
      return "string";
    case "boolean":
      return "bool";
    case "bigint":
      return "int";
    case "number":
      return Number.isSafeInteger(value) ? "int" : "double";
    default:
      if (value === null) return "null_type";
      return Array.isArray(value) ? "list" : value instanceof Boxed ? value.type.name : "map";
  }
}

const GO_TYPES: Readonly<Record<string, string>> = {
  string: "types.String",
  bool: "types.Bool",
  int: "types.Int",
  uint: "types.Uint",
  double: "types.Double",
  bytes: "types.Bytes",
  null_type: "types.Null",
  list: "*types.baseList",
  map: "*types.baseMap",
  type: "*types.Type",
  optional_type: "*types.Optional",
};

/** Go's `%T`, which some of the server's errors hold. */
export function goTypeOf(value: Value): string {
  return GO_TYPES[typeNameOf(value)] ?? (value as Boxed).goType;
}

/** Go's `%v`, which some of the server's errors hold. */
export function goText(value: Result): string {
  if (value instanceof CelError) return value.message;
  const double = doubleIn(value);
  if (double !== undefined) return formatDouble(double);
  if (value === null) return "0";
  if (typeof value !== "object") return String(value);
  if (value instanceof Uint) return String(value.value);
  if (value instanceof Bytes) return `[${value.value.join(" ")}]`;
  if (value instanceof Optional)
    return value.value === undefined ? "optional.none()" : `optional(${goText(value.value)})`;
  return printCollection(value, goText) ?? printValue(value);
}

/** A value as an expression that gives it. An error is printed as its message. */
export function printValue(value: Result): string {
  if (value instanceof CelError) return `error: ${value.message}`;
  if (typeof value === "string") return goQuote(value);
  const double = doubleIn(value);
  if (double !== undefined) {
    if (!Number.isFinite(double)) return `double("${double}")`;
    return Object.is(double, -0) ? "-0.0" : String(double).replace(/^-?\d+$/, "$&.0");
  }
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Uint) return `${value.value}u`;
  if (value instanceof Bytes) return `b${printBytes(value.value)}`;
  if (value instanceof Optional) {
    return value.value === undefined ? "optional.none()" : `optional.of(${printValue(value.value)})`;
  }
  if (value instanceof Struct) {
    const fields = Array.from(value.fields, ([name, field]) => `${name}: ${printValue(field)}`);
    return `${value.type.name}{${fields.join(", ")}}`;
  }
  return printCollection(value, printValue) ?? (value as Boxed).print();
}

function printBytes(bytes: Uint8Array): string {
  const quoted = goQuote(decodeValidUtf8(bytes) ?? "\\u");
  return /\\u/i.test(quoted) ? `"${hexOf(bytes).replace(/../g, "\\x$&")}"` : quoted;
}

function printCollection(value: Value, print: (item: Result) => string): string | undefined {
  const items = itemsOf(value);
  if (items !== undefined) return `[${items.map((item) => print(item)).join(", ")}]`;
  if (!isMap(value)) return undefined;
  return `{${entriesOf(value)
    .map(([key, item]) => `${print(key)}: ${print(item)}`)
    .join(", ")}}`;
}

export function entriesOf(map: AnyMap): (readonly [Value, Result])[] {
  return keysOf(map).map((key) => [key, findIn(map, key) ?? null]);
}

/** A fresh copy as JSON, or an error for a value that has no JSON form. Bytes become base64, and times text. */
export function toJson(value: Result): Json | CelError {
  const double = doubleIn(value);
  if (double !== undefined && !Number.isFinite(double)) return new CelError(`${formatDouble(double)} has no JSON form`);
  if (typeof value !== "object" || value === null || value instanceof CelError) return value;
  if (value instanceof WholeDouble) return value.value + 0;
  if (value instanceof Uint) return value.value > MAX_INT ? Number(value.value) : int(value.value);
  if (value instanceof Bytes) return btoa(Array.from(value.value, (byte) => String.fromCharCode(byte)).join(""));
  if (value instanceof Duration || value instanceof Timestamp) return String(value);
  if (value instanceof TypeValue) return value.name;
  if (value instanceof Optional) return toJson(value.value ?? null);
  if (value instanceof Struct) return objectToJson(value.fields);
  if (isMap(value)) return objectToJson(entriesOf(value));
  const items = itemsOf(value)?.map(toJson);
  if (items === undefined) return new CelError(`${typeNameOf(value)} has no JSON form`);
  return items.find((item) => item instanceof CelError) ?? (items as Json[]);
}

function objectToJson(entries: Iterable<readonly [Value, Result]>): JsonObject | CelError {
  const object: JsonObject = {};
  for (const [key, value] of entries) {
    if (typeof key !== "string") return new CelError(`a key of type ${typeNameOf(key)} has no JSON form`);
    const json = toJson(value);
    if (json instanceof CelError) return json;
    setKey(object, key, json);
  }
  return object;
}
