import { byteLength } from "../../api/text.js";
import { entriesOf } from "../convert.js";
import { type Formula, fixed, PER_CHARACTER, PER_PATTERN_CHARACTER } from "../estimate/formulas.js";
import { isMap, keysOf } from "../maps.js";
import { codePointCount } from "../text.js";
import { Boxed, Bytes, isPlainMap, itemsOf, type Result } from "../values.js";
import type { Charge, Cost } from "./overload.js";

export { NEW_LIST, NEW_MAP, NEW_OBJECT, PER_CHARACTER } from "../estimate/formulas.js";

export const UNIT: Cost = { by: "overload", charge: () => 1, estimate: fixed(1) };

export function byOverload(charge: Charge, estimate: Formula): Cost {
  return { by: "overload", charge, estimate };
}

export function byName(charge: Charge, estimate: Formula): Cost {
  return { by: "name", charge, estimate };
}

/** A value's length as cost sees it. Whatever has none, an error included, counts 1. */
export function weightOf(value: Result): number {
  if (typeof value === "string") return codePointCount(value);
  if (Array.isArray(value)) return value.length;
  return value instanceof Boxed ? value.weight : isPlainMap(value) ? keysOf(value).length : 1;
}

export function scanOfLength(length: number): number {
  return Math.ceil(length * PER_CHARACTER);
}

/** One pass over a value. */
export function scan(value: Result): number {
  // However its characters are counted.
  if (typeof value === "string" && value.length * PER_CHARACTER <= 1) return value === "" ? 0 : 1;
  return scanOfLength(weightOf(value));
}

export function scanTwice(value: Result): number {
  return scanOfLength(weightOf(value) * 2);
}

export function matchCost(text: Result, patternLength: number): number {
  return scanOfLength(1 + weightOf(text)) * Math.ceil(patternLength * PER_PATTERN_CHARACTER);
}

/** One pass over everything in a value. Here text goes by bytes, and is rounded down. */
export function deepScan(value: Result): number {
  if (typeof value === "string") return Math.floor(byteLength(value) * PER_CHARACTER);
  if (value instanceof Bytes) return Math.floor(value.weight * PER_CHARACTER);
  const parts: readonly Result[] | undefined = isMap(value) ? entriesOf(value).flat() : itemsOf(value);
  return parts?.reduce<number>((sum, part) => sum + deepScan(part), 0) ?? 1;
}
