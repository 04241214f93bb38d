import type { Engine } from "../../admission/engine.js";
import { changesBetween } from "../../api/changes.js";
import { getKey, isObject, type Json, type JsonObject, setKey, stringifyJson } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import type { AdmissionRequest } from "../../api/request.js";

const isNamedList = (value: Json | undefined): value is JsonObject[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => isObject(item) && typeof item.name === "string");

/** A JSON merge patch, but lists of named items merge by name: a new item goes before the next old one listed, or last. */
function withDifference(base: Json | undefined, difference: Json): Json {
  if (isNamedList(base) && isNamedList(difference)) {
    const merged: JsonObject[] = [...base];
    let position = merged.length;
    for (const item of difference.toReversed()) {
      const known = merged.findIndex(({ name }) => name === item.name);
      if (known >= 0) position = known;
      merged.splice(position, known < 0 ? 0 : 1, withDifference(merged[known], item) as JsonObject);
    }
    return merged;
  }
  if (!isObject(difference)) return difference;
  const merged: JsonObject = isObject(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(difference)) {
    if (value === null || value === undefined) delete merged[key];
    else setKey(merged, key, withDifference(getKey(merged, key), value));
  }
  return merged;
}

/**
 * Where the admitted object is not the defaulted one with the stated difference. `plain` is the cluster without its
 * policies. What is stated is defaulted in turn, so a test need not spell out the defaults of an injected container.
 */
export function mutationProblems(
  plain: Engine,
  request: AdmissionRequest,
  stated: JsonObject,
  admitted: Manifest | undefined,
): string[] {
  const defaulted = plain.admit(request);
  if (!defaulted.object)
    return [`without its mutations the object is refused, so they cannot be compared: ${defaulted.message}`];
  const expected = plain.admit({ ...request, object: withDifference(defaulted.object, stated) as Manifest });
  if (!expected.object) return [`what \`mutated\` states is no valid object: ${expected.message}`];
  const show = (value: Json | undefined): string => (value === undefined ? "nothing" : stringifyJson(value));
  return changesBetween(expected.object, admitted).map(
    ({ path, before, after }) => `${path}: expected ${show(before)}, got ${show(after)}`,
  );
}
