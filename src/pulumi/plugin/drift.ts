import { equalJson, getKey, isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import { fieldSchema, type Schema } from "../../schema/schema.js";

type Value = Json | undefined;

/**
 * The inputs as they would have to read to describe the object `now`, given that they led to the object `before`.
 * Server defaults and what others have added stay out, except inside an atomic value, which the next apply restores whole.
 */
export function inputsAfterDrift(schema: Schema, inputs: JsonObject, before: JsonObject, now: JsonObject): JsonObject {
  return { ...(project(schema, inputs, before, now, false) as JsonObject), apiVersion: inputs.apiVersion };
}

function project(schema: Schema | undefined, input: Value, before: Value, now: Value, atomic: boolean): Value {
  // What the server never held, such as a `false` or an empty list, has not gone missing.
  if (now === undefined && before === undefined) return input;
  if (isObject(input) && !(now === undefined && (atomic || schema?.atomic))) {
    return projectObject(schema, input, asObject(before), asObject(now), atomic || schema?.atomic === true);
  }
  if (!Array.isArray(input) || !Array.isArray(now)) return now;

  const earlier = Array.isArray(before) ? before : [];
  if (atomic || schema?.listType === "atomic") {
    return now.map((item, index) =>
      index < input.length ? (project(schema?.items, input[index], earlier[index], item, true) ?? item) : item,
    );
  }
  return input.flatMap((item) => {
    const isSame = (other: Json) =>
      schema?.listKeys?.every(({ name }) => equalJson(asObject(item)[name], asObject(other)[name])) ??
      equalJson(item, other);
    const current = now.find(isSame);
    return current === undefined ? [] : [project(schema?.items, item, earlier.find(isSame), current, false) ?? current];
  });
}

function projectObject(
  schema: Schema | undefined,
  input: JsonObject,
  before: JsonObject,
  now: JsonObject,
  atomic: boolean,
): JsonObject {
  const projected: JsonObject = {};
  for (const key of Object.keys(atomic ? { ...input, ...now } : input)) {
    const [stated, earlier, current] = [getKey(input, key), getKey(before, key), getKey(now, key)];
    if (stated === undefined && equalJson(earlier, current)) continue;
    const value =
      stated === undefined ? current : project(schema && fieldSchema(schema, key), stated, earlier, current, atomic);
    if (value !== undefined) setKey(projected, key, value);
  }
  return projected;
}

function asObject(value: Value): JsonObject {
  return isObject(value) ? value : {};
}
