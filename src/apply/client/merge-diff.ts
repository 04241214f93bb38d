// The JSON merge patch that kubectl computes for a custom kind. A list is one value, whatever its CRD says.
import { equalJson, getKey, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import { withoutNulls } from "./nulls.js";

export function mergeDiff(last: Json | undefined, wanted: JsonObject, stored: Json | undefined): JsonObject {
  const at = (side: Json | undefined, key: string) => (isObject(side) ? getKey(side, key) : undefined);
  const patch: JsonObject = {};
  for (const key of Object.keys(isObject(last) ? last : {}))
    if (at(wanted, key) === undefined) setKey(patch, key, null);
  for (const [key, value] of Object.entries(wanted)) {
    if (value === undefined) continue;
    const current = at(stored, key);
    if (value === null) {
      // Kubernetes oddity: a null that the last manifest had too removes nothing.
      if (at(last, key) !== null) setKey(patch, key, null);
    } else if (isObject(value)) {
      const inner = mergeDiff(at(last, key), value, current);
      const isNewAndEmpty = Object.keys(value).length === 0 && !isObject(current);
      if (isNewAndEmpty || Object.keys(inner).length > 0) setKey(patch, key, inner);
    } else if (!equalJson(current, value)) {
      setKey(patch, key, withoutNulls(value));
    }
  }
  return patch;
}
