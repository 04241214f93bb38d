import { getKey } from "../../api/json.js";
import { compareText, goQuote } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import type { Schema } from "../schema.js";
import { ForeignValue, type GoValue, goText, isGoMap } from "./go-value.js";

export function isMergedList(schema: Schema): boolean {
  return schema.listType === "set" || schema.listType === "map";
}

/** What tells an item of a set or keyed list from the others, as paths print it: `[="a"]`, `[name="app"]`. */
export function itemKey(list: Schema, item: GoValue, release: Release): string | { readonly problem: string } {
  const { listKeys } = list;
  if (!listKeys) return memberKey(item);
  if (item === null) return { problem: "associative list with keys may not have a null element" };
  if (!isGoMap(item)) return { problem: "associative list with keys may not have non-map elements" };
  const fields: [name: string, value: GoValue][] = [];
  for (const { name, default: fallback } of listKeys) {
    const value = Object.hasOwn(item, name) ? getKey(item, name) : fallback;
    if (value !== undefined) fields.push([name, value]);
    else if (!release.has("merge-allows-partial-keys")) {
      return omits(`key field ${goQuote(name)} (and doesn't have default value)`);
    }
  }
  if (fields.length === 0) {
    const names = listKeys.map(({ name }) => goQuote(name)).join(" ");
    return omits(`all key fields [${names}] (and doesn't have default values for any key fields)`);
  }
  fields.sort(([left], [right]) => compareText(left, right));
  return `[${fields.map(([name, value]) => `${name}=${keyText(value)}`).join(",")}]`;
}

function memberKey(item: GoValue): string | { readonly problem: string } {
  if (isGoMap(item)) return { problem: "associative list without keys has an element that's a map type" };
  if (Array.isArray(item)) return { problem: "not supported: associative list with lists as elements" };
  if (item === null) return { problem: "associative list without keys has an element that's an explicit null" };
  return `[=${keyText(item)}]`;
}

function omits(what: string): { readonly problem: string } {
  return { problem: `associative list with keys has an element that omits ${what}` };
}

/** A key's value as paths print it. */
export function keyText(value: GoValue | undefined): string {
  if (value === null || value === undefined) return "null";
  if (value instanceof ForeignValue) return "{{undefined}}";
  if (Array.isArray(value)) return `[${value.map(keyText).join(",")}]`;
  if (!isGoMap(value)) return typeof value === "string" ? goQuote(value) : goText(value);
  return Object.entries(value).reduce((text, [key, item]) => `${text}${key}=${keyText(item)}`, "");
}
