// An `Object` literal as the server holds it. The conversion goes only one level into a list or map that the
// expression built, so a second one directly inside the first stays a CEL value, which no schema accepts.
import { type Json, setKey } from "../../api/json.js";
import { goQuote } from "../../api/text.js";
import { entriesOf, printValue, toJson } from "../../cel/convert.js";
import { isMap } from "../../cel/maps.js";
import {
  Boxed,
  Bytes,
  CelError,
  HostMap,
  Optional,
  type Result,
  Struct,
  Uint,
  type Value,
  WholeDouble,
} from "../../cel/values.js";
import { NIL_LIST } from "../../schema/custom/decode.js";
import { ForeignValue, type GoMap, type GoValue, goText } from "../../schema/merge/go-value.js";
import type { Origins } from "./origins.js";

/** A value that no merge accepts, but that can be written as JSON. */
export class EncodableValue extends ForeignValue {
  constructor(
    readonly json: Json,
    ...printed: ConstructorParameters<typeof ForeignValue>
  ) {
    super(...printed);
  }
}

const GO_TYPES: Readonly<Record<string, string>> = {
  "google.protobuf.Duration": "time.Duration",
  "google.protobuf.Timestamp": "time.Time",
  "kubernetes.Quantity": "*resource.Quantity",
  "kubernetes.URL": "*url.URL",
  "net.IP": "netip.Addr",
  "net.CIDR": "netip.Prefix",
  JSONPatch: "*mutation.JSONPatchVal",
};

export function isObjectLiteral(value: Result | undefined): value is Struct {
  return value instanceof Struct && value.type.name !== "JSONPatch";
}

/** An optional stands for its value; undefined for `optional.none()`. */
export function unwrapped(value: Value | undefined): Value | undefined {
  if (!(value instanceof Optional)) return value;
  return value.value instanceof CelError ? value.value.message : unwrapped(value.value);
}

/** The entries of a map; undefined for anything else. A variable that fails stands as its message. */
export function mapEntries(value: Value | undefined): (readonly [key: Value, value: Value])[] | undefined {
  if (value === undefined || !isMap(value)) return undefined;
  return entriesOf(value).map(([key, item]) => [key, item instanceof CelError ? item.message : item]);
}

/** The literal's fields, or the server's reason why one cannot be converted. */
export function toGoMap(literal: Struct, origins: Origins): GoMap | string {
  const fields: GoMap = {};
  for (const [name, written] of literal.fields) {
    const value = unwrapped(written);
    const entries = origins.of(value) === "built" ? mapEntries(value) : undefined;
    const oddKey = entries?.find(([key]) => typeof key !== "string")?.[0];
    if (oddKey !== undefined) return `fail to convert field ${goQuote(name)}: ${keyComplaint(oddKey)}`;
    const converted: GoValue = entries
      ? Object.fromEntries(entries.map(([key, item]) => [key, toGoValue(item, origins)]))
      : Array.isArray(value) && origins.of(value) === "built"
        ? toGoList(value, origins)
        : toGoValue(value, origins);
    setKey(fields, name, converted);
  }
  return fields;
}

function toGoList(items: readonly Value[], origins: Origins): GoValue {
  return items.length === 0 ? NIL_LIST : items.map((item) => toGoValue(item, origins));
}

function keyComplaint(key: Value): string {
  if (typeof key === "boolean") return `map key %!q(types.Bool=${key}) is of type types.Bool, not string`;
  const [code, type] = key instanceof Uint ? [Number(key.value), "Uint"] : [Number(key), "Int"];
  const character = code >= 0 && code <= 0x10ffff ? String.fromCodePoint(code) : "\ufffd";
  return `map key '${goQuote(character).slice(1, -1)}' is of type types.${type}, not string`;
}

function toGoValue(written: Value | undefined, origins: Origins): GoValue {
  const value = unwrapped(written);
  if (value === undefined) return null;
  // Kubernetes oddity: CEL's null arrives as a protobuf constant, so it can neither clear nor delete a field.
  if (value === null) return new ForeignValue("structpb.NullValue", "NULL_VALUE", "0");
  if (typeof value !== "object") return value;
  if (value instanceof WholeDouble) return value.value;
  if (isObjectLiteral(value)) {
    const fields = toGoMap(value, origins);
    return typeof fields === "string" ? new ForeignValue("*types.Err", fields) : fields;
  }
  const origin = origins.of(value);
  if (Array.isArray(value) && origin !== "data") {
    const items = value.map((item) => toGoValue(item, origins));
    return origin === "joined" ? items : new ForeignValue(origin === "built" ? "[]ref.Val" : "[]string", goText(items));
  }
  const entries = origin === "built" || value instanceof HostMap ? mapEntries(value) : undefined;
  if (entries) {
    const shown = Object.fromEntries(
      entries.map(([key, item]) => [goText(toGoValue(key, origins)), toGoValue(item, origins)]),
    );
    return new ForeignValue("map[ref.Val]ref.Val", goText(shown));
  }
  return value instanceof Boxed ? foreignScalar(value) : (value as Json);
}

function foreignScalar(value: Boxed): ForeignValue {
  if (value instanceof Uint)
    return new EncodableValue(Number(value.value), "uint64", `${value.value}`, `0x${value.value.toString(16)}`);
  if (value instanceof Bytes) {
    const bytes = [...value.value];
    const syntax = `[]uint8{${bytes.map((byte) => `0x${byte.toString(16)}`).join(", ")}}`;
    return new EncodableValue(String(toJson(value)), "[]uint8", goText(bytes), syntax);
  }
  const printed = printValue(value);
  const text = /^\w+\(["'](.*)["']\)$/.exec(printed)?.[1] ?? printed;
  const { kind, name } = value.type;
  return new ForeignValue(
    GO_TYPES[name] ?? name,
    kind === "timestamp" ? text.replace(/T(.*)Z$/, " $1 +0000 UTC") : text,
  );
}
