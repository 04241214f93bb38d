// A custom resource as its CRD's rules see it: typed by the schema, and converted only as far as a rule reads.
import { equalJson, getKey, isObject, type Json, type JsonObject, stringifyJson } from "../../api/json.js";
import { equal } from "../../cel/equality.js";
import { Duration, parseTimestamp } from "../../cel/time.js";
import { type CelType, DYN } from "../../cel/types.js";
import {
  Boxed,
  Bytes,
  CelError,
  double,
  HostList,
  HostMap,
  isPlainMap,
  itemsOf,
  Panic,
  type Result,
  type Value,
} from "../../cel/values.js";
import { decodeBytes } from "../built-in/scalars.js";
import { escapeField, unescapeField } from "../cel-type.js";
import type { Schema } from "../schema.js";
import { parseLooseDuration } from "./formats.js";
import { jsonTypeOf } from "./scalar-constraints.js";

const noSuchOverload = () => new CelError("no such overload");

/** The first comparison that is not true. */
function allEqual<T>(items: Iterable<T>, compare: (item: T) => boolean | CelError): boolean | CelError {
  for (const item of items) {
    const same = compare(item);
    if (same !== true) return same;
  }
  return true;
}

function equalResults(left: Result | undefined, right: Result | undefined): boolean | CelError {
  if (left === undefined || right === undefined) return left === right;
  if (left instanceof CelError) return left;
  return right instanceof CelError ? false : equal(left, right);
}

/** A struct or a map. Of a struct, a null field is absent; a preserved field is absent too, yet counts for `==`. */
class TypedObject extends HostMap {
  private readonly converted = new Map<string, Result>();

  constructor(
    private readonly schema: Schema,
    readonly raw: JsonObject,
  ) {
    super();
  }

  private schemaOf(key: string): Schema | undefined {
    const { properties, values } = this.schema;
    return properties ? properties.get(key) : values?.source && values;
  }

  find(key: Value): Result | undefined {
    if (typeof key !== "string") return noSuchOverload();
    const isStruct = this.schema.properties !== undefined;
    const name = isStruct ? unescapeField(key) : key;
    const [value, schema] = [getKey(this.raw, name), this.schemaOf(name)];
    if (value === undefined || schema === undefined || (value === null && isStruct)) return undefined;
    const result = this.converted.get(name) ?? ruleValueOf(schema, value);
    this.converted.set(name, result);
    return result;
  }

  keys(): readonly Value[] {
    const known = Object.keys(this.raw).filter((key) => this.schemaOf(key));
    return this.schema.properties ? known.map((key) => escapeField(key) ?? key) : known;
  }

  override get size(): number {
    return Object.keys(this.raw).length;
  }

  override equals(other: Value): boolean | CelError {
    if (!(other instanceof HostMap) && !isPlainMap(other)) return noSuchOverload();
    if (this.size !== (other instanceof HostMap ? other.size : Object.keys(other).length)) return false;
    return allEqual(Object.keys(this.raw), (key) => {
      if (this.schemaOf(key))
        return equalResults(this.find(key), other instanceof HostMap ? other.find(key) : getKey(other, key));
      if (!(other instanceof TypedObject)) return noSuchOverload();
      return !Object.hasOwn(other.raw, key) || equalJson(this.raw[key], other.raw[key]);
    });
  }
}

/** A value without a type, which can only be compared. */
class Preserved extends Boxed {
  constructor(private readonly raw: Json) {
    super();
  }

  get type(): CelType {
    return DYN;
  }

  override equals(other: Value): boolean {
    return other instanceof Preserved && equalJson(this.raw, other.raw);
  }
}

function unhashableGoType(value: Result): string | undefined {
  if (isPlainMap(value) || value instanceof HostMap) return "map[string]interface {}";
  if (itemsOf(value)) return "[]interface {}";
  return value instanceof Bytes ? "[]uint8" : undefined;
}

/** Kubernetes oddity: a set may hold objects, lists or bytes, and yet `==` and `+` use its items as keys of a Go map. */
function hashable(item: unknown): unknown {
  const goType = unhashableGoType(item as Result);
  if (goType) throw new Panic(`runtime error: hash of unhashable type ${goType}`);
  return item;
}

/** A list in which order does not count, and to which `+` adds only what is new. */
class IdentityList extends HostList {
  constructor(
    private readonly schema: Schema,
    items: readonly Value[],
    /** One for each item. */
    private readonly identities: readonly unknown[],
  ) {
    super(items);
  }

  private identityOf(item: Value): unknown {
    if (this.schema.listType === "map") return item instanceof TypedObject ? identityOf(this.schema, item.raw) : item;
    return hashable(item);
  }

  override equals(other: Value): boolean | CelError {
    const others = itemsOf(other);
    if (others === undefined) return noSuchOverload();
    if (others.length !== this.items.length) return false;
    const own = new Map(this.identities.map((identity, index) => [hashable(identity), this.items[index]]));
    return allEqual(others, (item) => {
      const identity = this.identityOf(item);
      return own.has(identity) && (this.schema.listType === "set" || equalResults(own.get(identity), item));
    });
  }

  concat(others: readonly Value[]): Result {
    const [items, identities] = [[...this.items], [...this.identities]];
    const places = new Map(identities.map((identity, index) => [hashable(identity), index]));
    for (const item of others) {
      const identity = this.identityOf(item);
      const place = places.get(identity) ?? items.length;
      [items[place], identities[place]] = [item, identity];
      if (this.schema.listType === "set") places.set(identity, place);
    }
    return new IdentityList(this.schema, items, identities);
  }
}

/**
 * Kubernetes oddities: a map list looks its keys up by their escaped names, and a set compares its own items as they
 * are written with the other list's as they are converted, so that a set of dates is not equal to itself.
 */
function identityOf(list: Schema, item: Json): unknown {
  if (list.listType === "set" || !isObject(item)) return item;
  return stringifyJson(list.listKeys?.map(({ name }) => getKey(item, escapeField(name) ?? name) ?? null));
}

/** A list with an item that does not fit its schema, which is an error only for a rule that reads that item. */
class FaultyList extends HostList {
  override equals(other: Value): boolean | CelError {
    const others = itemsOf(other);
    if (others === undefined) return noSuchOverload();
    return (
      others.length === this.items.length && allEqual(others.keys(), (i) => equalResults(this.items[i], others[i]))
    );
  }

  concat(others: readonly Value[]): Result {
    return new FaultyList([...this.items, ...others]);
  }
}

function listValue(schema: Schema, list: Json[]): Result {
  const items = list.map((item) => (schema.items ? ruleValueOf(schema.items, item) : new Preserved(item))) as Value[];
  if (schema.listType !== "atomic")
    return new IdentityList(
      schema,
      items,
      list.map((item) => identityOf(schema, item)),
    );
  return items.some((item) => item instanceof CelError) ? new FaultyList(items) : items;
}

function stringValue(format: string | undefined, text: string): Result {
  const unreadable = () => new CelError(`Invalid ${format} formatted string ${text}`);
  switch (format) {
    case "duration": {
      const nanos = parseLooseDuration(text);
      return nanos === undefined ? unreadable() : new Duration(nanos);
    }
    case "date":
      return parseTimestamp(`${text}T00:00:00Z`) ?? unreadable();
    case "date-time":
      return parseTimestamp(text || "1970-01-01T00:00:00Z") ?? parseTimestamp(`${text}Z`) ?? unreadable();
    case "byte": {
      // Kubernetes oddity: validation wants the standard alphabet, and this step the one for URLs.
      const base64 = /[+/]/.test(text) ? undefined : decodeBytes(text.replaceAll("-", "+").replaceAll("_", "/"));
      return base64 === undefined
        ? unreadable()
        : new Bytes(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    }
    default:
      return text;
  }
}

/** A value of the wrong type gets here when an update leaves it as it was. */
export function ruleValueOf(schema: Schema, value: Json): Result {
  const got = jsonTypeOf(value);
  if (value === null)
    return schema.nullable ? null : new CelError("invalid data, got null for schema with nullable=false");
  if (schema.type === "any") return new Preserved(value);
  if (schema.type === "int-or-string" && (got === "integer" || got === "string")) return value;
  if (schema.type === "number" && (got === "integer" || got === "number")) return double(Number(value));
  if (schema.type !== got) return new CelError(`invalid data, expected ${schema.type}, got ${got}`);
  if (typeof value === "string") return stringValue(schema.format, value);
  if (Array.isArray(value)) return listValue(schema, value);
  return isObject(value) ? new TypedObject(schema, value) : value;
}
