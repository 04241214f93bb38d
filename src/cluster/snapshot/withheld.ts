// What stands in place of a Secret's values, once a snapshot has left them out.
import { isObject, type Json, type JsonObject, valueAt } from "../../api/json.js";

/** In place of an annotation that may repeat a value. */
export const WITHHELD = "<withheld>";

/** In memory, in place of each value in `data`. It is JSON and not empty, so every type of Secret takes it. */
export const WITHHELD_DATA: string = btoa(JSON.stringify({ kadmit: WITHHELD }));

export function isSecret(object: JsonObject | null | undefined): boolean {
  return object?.kind === "Secret" && object.apiVersion === "v1";
}

export function mapValues(
  map: Json | undefined,
  value: (key: string, old: Json | undefined) => Json | undefined,
): Json | undefined {
  return isObject(map) ? Object.fromEntries(Object.entries(map).map(([key, old]) => [key, value(key, old)])) : map;
}

/** The fields of a Secret in which something is not known. */
export function withheldFieldsOf(object: JsonObject | null | undefined): ("data" | "annotations")[] {
  if (!object || !isSecret(object)) return [];
  const holds = (map: Json | undefined, mark: string) => isObject(map) && Object.values(map).includes(mark);
  return [
    ...(holds(object.data, WITHHELD_DATA) ? (["data"] as const) : []),
    ...(holds(valueAt(object, "metadata", "annotations"), WITHHELD) ? (["annotations"] as const) : []),
  ];
}
