// From the value of a `jsonPatch` expression to a JSON Patch. The server goes by way of protobuf's JSON values.
import type { Json } from "../../api/json.js";
import { toJson, typeNameOf } from "../../cel/convert.js";
import { Boxed, CelError, int, itemsOf, Struct, TypeValue, Uint, type Value } from "../../cel/values.js";
import type { Release } from "../../releases/release.js";
import type { PatchFailure, PatchOperation } from "../../schema/json-patch.js";
import { ForeignValue, type GoValue, isGoMap } from "../../schema/merge/go-value.js";
import { EncodableValue, mapEntries, isObjectLiteral, toGoMap, unwrapped } from "./go-values.js";
import type { Origins } from "./origins.js";
import { typeNameMismatch } from "./type-names.js";

const NESTED_OBJECT =
  "a patch's value holds an Object directly in a list or map. Write the item as a map, or add it with an operation of its own";

const JSON_KINDS = ["double", "bytes", "duration", "timestamp"];
/** Protobuf follows its name with a plain or a no-break space, as each build of the server happens to. */
const PROTO = "proto:\u00a0";

/**
 * What holds a value. In a `joined` list, and in the `field` of an Object there, values have already left CEL, and
 * are converted more forgivingly than those of the `patch` itself or of a `literal`.
 */
type Holder = "patch" | "literal" | "joined" | "field";

type Failure = Exclude<PatchFailure, { outcome: "test-failed" }>;

/** The operations, or why there are none. A failure's message is the server's whole one. */
export function toOperations(list: Value, origins: Origins, release: Release): PatchOperation[] | Failure {
  let failure: Failure | undefined;

  function fail(message: string): null {
    failure ??= { outcome: "error", message };
    return null;
  }

  function unencodable(reason: string): null {
    return fail(`JSONPath valueExpression evaluated to a type that could not marshal to JSON: ${reason}`);
  }

  function fromGo(value: GoValue | undefined): Json {
    if (value instanceof EncodableValue) return fromGo(value.json);
    if (value instanceof ForeignValue) return unencodable(`${PROTO}invalid type: ${value.goType}`);
    if (Array.isArray(value)) return value.map(fromGo);
    if (isGoMap(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fromGo(item)]));
    return typeof value === "number" || typeof value === "bigint" ? throughDouble(Number(value)) : (value ?? null);
  }

  function throughDouble(value: number): Json {
    if (!Number.isFinite(value)) {
      const shown = Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
      return unencodable(
        `json: error calling MarshalJSON for type *structpb.Value: ${PROTO}google.protobuf.Value.number_value: invalid ${shown} value`,
      );
    }
    // A large whole number is printed to 17 digits, and read back as an int64.
    return Number.isInteger(value) && Math.abs(value) < 2 ** 63 ? int(BigInt(String(value))) : value;
  }

  function fromCel(written: Value, holder: Holder): Json {
    const strict = holder === "patch" || holder === "literal";
    const value = unwrapped(written);
    if (value === undefined) return strict ? unencodable("optional.none() dereference") : null;
    if (isObjectLiteral(value)) {
      if (holder === "literal" && !release.has("json-patch-nested-objects"))
        failure ??= { outcome: "crash", cause: NESTED_OBJECT };
      const fields = toGoMap(value, origins);
      if (typeof fields === "string") return unencodable(fields);
      if (strict) return fromGo(fields);
      return Object.fromEntries([...value.fields].map(([name, item]) => [name, fromCel(item, "field")]));
    }
    const inner = holder === "field" || origins.of(value) === "joined" ? "joined" : "literal";
    const items = itemsOf(value);
    if (items) return items.map((item) => fromCel(item, inner));
    const entries = mapEntries(value);
    return entries
      ? Object.fromEntries(entries.map(([key, item]) => [keyOf(key), fromCel(item, inner)]))
      : fromScalar(value);
  }

  function keyOf(key: Value): string {
    if (typeof key === "string") return key;
    unencodable(
      typeof key === "boolean"
        ? "type conversion error from bool to 'string'"
        : `unsupported type conversion from '${typeNameOf(key)}' to string`,
    );
    return "";
  }

  function fromScalar(value: Value): Json {
    if (typeof value === "number") return throughDouble(value);
    // An integer that a double cannot hold becomes a string.
    if (typeof value === "bigint") return String(value);
    if (value instanceof Uint) return value.value > Number.MAX_SAFE_INTEGER ? String(value.value) : Number(value.value);
    if (value instanceof TypeValue) return unencodable("type conversion not supported for 'type'");
    if (value instanceof Struct) return unencodable("cannot convert to native type: *structpb.Value");
    const json = value instanceof Boxed && !JSON_KINDS.includes(value.type.kind) ? undefined : toJson(value);
    if (json !== undefined && !(json instanceof CelError)) return json;
    return unencodable(`type conversion error from '${typeNameOf(value).replace(/^\w+\./, "")}' to '*structpb.Value'`);
  }

  function toOperation(item: Value): PatchOperation {
    if (!(item instanceof Struct) || item.type.name !== "JSONPatch") {
      fail(`type mismatch: JSONPatchType.expression should evaluate to array of JSONPatch, got ${typeNameOf(item)}`);
      return { op: "", path: "" };
    }
    const { fields } = item;
    const text = (name: string) => String(fields.get(name) ?? "");
    const value = fields.get("value");
    const mismatch = isObjectLiteral(value) && typeNameMismatch(value, origins);
    if (mismatch) fail(mismatch);
    return {
      op: text("op"),
      path: text("path"),
      from: text("from"),
      value: value === undefined ? undefined : fromCel(value, "patch"),
    };
  }

  const operations = (itemsOf(list) ?? []).map(toOperation);
  return failure ?? operations;
}
