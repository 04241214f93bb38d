import type { ObjectMeta } from "../../api/generated/built-in.js";
import { cloneJson, getKey, type JsonObject, setKey } from "../../api/json.js";
import { sameValue } from "../toolkit/equality.js";

/** Makes `target[key]` a copy of `source[key]`, or absent if that is. */
export function copyField<T extends JsonObject>(target: T, source: T, key: keyof T & string): void {
  const value = getKey(source, key);
  if (value === undefined) delete target[key];
  else setKey(target, key, cloneJson(value));
}

/** Undoes changes to metadata, for the subresources that may make none. */
export function keepMetadata(object: { metadata: ObjectMeta }, stored: { metadata: ObjectMeta }): void {
  for (const key of ["labels", "annotations", "finalizers", "ownerReferences", "deletionTimestamp"] as const) {
    copyField(object.metadata, stored.metadata, key);
  }
}

/** Removes annotations, and the map with the last of them. */
export function dropAnnotations(metadata: ObjectMeta, keys: readonly string[]): void {
  const { annotations } = metadata;
  if (!annotations || !keys.some((key) => key in annotations)) return;
  for (const key of keys) delete annotations[key];
  if (Object.keys(annotations).length === 0) delete metadata.annotations;
}

/** Kubernetes oddity: some kinds look for a change before they drop the fields that they do not keep. */
export function raiseGeneration<T extends { metadata: ObjectMeta } & JsonObject>(
  object: T,
  stored: T | undefined,
  key: keyof T & string,
): void {
  if (stored && !sameValue(object[key], stored[key]))
    object.metadata.generation = (stored.metadata.generation ?? 0) + 1;
}
