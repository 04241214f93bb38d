// What a ConfigMap and a Secret have in common.
import { equalJson, type JsonObject } from "../../api/json.js";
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
    // Bytes that were sent as null stay so until they are stored.
    size += sizeOf(entry.value ?? "");
  });
  return size;
}

/** `maps` are the fields that `immutable` freezes, each with whether the server tells an empty one from none. */
export function frozenData(object: Field<JsonObject>, maps: Readonly<Record<string, boolean>>): void {
  if (!object.at("immutable").stored) return;
  for (const [name, tellsEmpty] of Object.entries({ immutable: false, ...maps })) {
    const field = object.at(name);
    // Kubernetes oddity: an empty map is stored as none, so sending it again is a change.
    const value = tellsEmpty && field.isSentEmpty ? {} : field.value;
    if (!equalJson(value, field.stored)) field.forbidden("field is immutable when `immutable` is set");
  }
}
