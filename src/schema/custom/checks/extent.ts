// How large the values of a schema may be. What it leaves open is bounded by the size of a request.
import { getKey, isObject } from "../../../api/json.js";
import { byteLength } from "../../../api/text.js";
import type { Extent } from "../../../cel/estimate/trail.js";
import type { Release } from "../../../releases/release.js";
import { escapeField, unescapeField } from "../../cel-type.js";
import type { SchemaProps } from "../schema.js";
import { EMBEDDED, INT_OR_STRING } from "./tree.js";

const REQUEST_BYTES = 3 * 1024 * 1024;
/** Less the quotes or brackets around it. */
const ROOM = REQUEST_BYTES - 2;
const BYTES_PER_CHARACTER = 4;
const LONGEST_NAME = 253;

/** The most and the fewest bytes of the formats that have a type of their own. */
const FORMAT_BYTES: Readonly<Record<string, readonly [most: number, fewest: number]>> = {
  duration: [32, 3],
  date: [12, 12],
  "date-time": [32, 21],
};

export interface ValueExtent extends Extent {
  /** The fewest bytes that such a value takes as JSON. */
  readonly fewestBytes: number;
  at(step: string): ValueExtent | undefined;
}

function extent(max: number, fewestBytes: number, at: ValueExtent["at"] = () => undefined): ValueExtent {
  return { max: BigInt(Math.max(Math.floor(max), 0)), fewestBytes, at };
}

/** Kubernetes oddity: a map's keys count as empty. */
const KEYS = extent(0, 2);
const TEXT: SchemaProps = { type: "string" };

/** Kubernetes oddity: unless a resource declares all four of these, the limits of those that it does are lost. */
function withResourceFields(props: SchemaProps, release: Release): SchemaProps {
  const { apiVersion, kind, metadata } = props.properties ?? {};
  const declared = [apiVersion, kind, metadata?.properties?.name, metadata?.properties?.generateName];
  if (declared.every((field) => field?.type === "string")) return props;
  const upTo = (name: string, most: number): SchemaProps =>
    release.has("crd-estimates-name-length")
      ? { ...TEXT, maxLength: Math.min(most, Number(metadata?.properties?.[name]?.maxLength ?? most)) }
      : TEXT;
  const properties = { name: upTo("name", LONGEST_NAME), generateName: upTo("generateName", LONGEST_NAME - 1) };
  const names: SchemaProps = { type: "object", properties };
  return { ...props, properties: { ...props.properties, apiVersion: TEXT, kind: TEXT, metadata: names } };
}

function textExtent({ format, maxLength, enum: members }: SchemaProps, release: Release): ValueExtent {
  const fixed = format === undefined ? undefined : getKey(FORMAT_BYTES, format);
  if (fixed) return extent(...fixed);
  if (format === "byte") return extent(Number(maxLength ?? ROOM), 2);
  if (maxLength !== undefined) return extent(Number(maxLength) * BYTES_PER_CHARACTER, 2);
  if (!members?.length || !release.has("crd-estimates-enums")) return extent(ROOM, 2);
  return extent(
    members.reduce<number>((most, each) => Math.max(most, typeof each === "string" ? byteLength(each) : 0), 0),
    2,
  );
}

function objectExtent({ properties, required = [] }: SchemaProps, release: Release): ValueExtent {
  const field = (name: string): ValueExtent | undefined => {
    const props = getKey(properties, name);
    return props && extentOf(props, release);
  };
  let fewestBytes = 2;
  for (const name of new Set(required)) {
    const needed = getKey(properties, name)?.default === undefined ? field(name) : undefined;
    // With two quotes, a colon and a comma.
    if (needed) fewestBytes += byteLength(name) + needed.fewestBytes + 4;
  }
  return extent(0, fewestBytes, (step) =>
    escapeField(unescapeField(step)) === step ? field(unescapeField(step)) : undefined,
  );
}

/** Undefined for what has no type, which a rule cannot read. */
export function extentOf(
  props: SchemaProps,
  release: Release,
  isResource: boolean = props[EMBEDDED] === true,
): ValueExtent | undefined {
  const { type, items, additionalProperties: values, maxLength, maxItems, maxProperties } = props;
  if (props[INT_OR_STRING]) {
    const isBounded = maxLength !== undefined && release.has("crd-estimates-int-or-string-length");
    return extent(isBounded ? Number(maxLength) * BYTES_PER_CHARACTER : ROOM, 1);
  }
  if (type === "string") return textExtent(props, release);
  if (type === "boolean") return extent(0, 4);
  if (type === "integer" || type === "number") return extent(0, 1);
  if (type === "object" && !isObject(values))
    return objectExtent(isResource ? withResourceFields(props, release) : props, release);

  const held = type === "array" ? items : type === "object" ? values : undefined;
  const each = isObject(held) ? extentOf(held, release) : undefined;
  if (each === undefined) return undefined;
  // An item has a comma after it, and an entry a short key too.
  const most =
    type === "array" ? (maxItems ?? ROOM / (each.fewestBytes + 1)) : (maxProperties ?? ROOM / (each.fewestBytes + 6));
  return extent(Number(most), 2, (step) => {
    if (step === "@keys") return type === "object" ? KEYS : undefined;
    return step === "@items" || step === "@values" ? each : undefined;
  });
}

/** How many such values one request can hold. */
export function mostThatFit({ fewestBytes }: ValueExtent): bigint {
  return BigInt(Math.floor(REQUEST_BYTES / (fewestBytes + 1)));
}
