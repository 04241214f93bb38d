// Reads another tool's settings, of which any part may be missing or of the wrong type.
import type { FieldPath } from "../api/field-error.js";
import { isObject, type Json, type JsonObject, listAt, valueAt } from "../api/json.js";

type Value = Json | undefined;

/** Empty if there is none. A version such as `1.5` is a number to YAML. */
export function textAt(root: Value, ...steps: string[]): string {
  const value = valueAt(root, ...steps);
  return value == null || typeof value === "object" ? "" : String(value);
}

export function textsAt(root: Value, ...steps: string[]): string[] {
  return listAt(root, ...steps).filter((each) => typeof each === "string");
}

export function objectAt(root: Value, ...steps: string[]): JsonObject {
  const value = valueAt(root, ...steps);
  return isObject(value) ? value : {};
}

export function isOn(root: Value, ...steps: string[]): boolean {
  return valueAt(root, ...steps) === true;
}

/** Every value that holds no other, with the way to it. */
export function* leavesOf(value: Value, path: FieldPath = []): Generator<[FieldPath, Json]> {
  if (value === undefined) return;
  const children = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  if (children.length === 0) yield [path, value];
  for (const [key, child] of children) yield* leavesOf(child, [...path, key]);
}
