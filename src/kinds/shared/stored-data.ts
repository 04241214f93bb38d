// What a ConfigMap and a Secret have in common.
import { equalJson } from "../../api/json.js";
import { configKeyErrors } from "../../api/names.js";
import type { Field } from "../toolkit/field.js";

export const DATA_LIMIT: number = 1024 * 1024;

export function decodedLength(base64: string): number {
  return Math.floor((base64.length * 3) / 4) - (base64.endsWith("==") ? 2 : base64.endsWith("=") ? 1 : 0);
}

/** Checks the keys, and gives the size of the values. */
export function dataEntries(map: Field<Record<string, string> | undefined>, sizeOf: (value: string) => number): number {
  let size = 0;
  map.entries((entry, key) => {
    entry.holding(key).matches(configKeyErrors);
    size += sizeOf(entry.value);
  });
  return size;
}

export function frozenData(
  immutable: Field<boolean | undefined>,
  ...maps: Field<Record<string, string> | undefined>[]
): void {
  if (!immutable.stored) return;
  for (const field of [immutable, ...maps]) {
    if (!equalJson(field.value, field.stored)) field.forbidden("field is immutable when `immutable` is set");
  }
}
