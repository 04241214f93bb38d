/**
 * A JSON value as the API server holds it. A `number` that is a safe integer is an int64, any other `number` is a
 * double, and a `bigint` is an int64 that a `number` cannot hold exactly.
 */
export type Json = null | boolean | string | number | bigint | Json[] | JsonObject;

/** A plain object. `undefined` is allowed so that typed objects fit; decoded objects never hold it. */
export type JsonObject = { [key: string]: Json | undefined };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a key that a user chose, so that `constructor` is not found on the prototype. */
export function getKey<T>(record: Readonly<Record<string, T>> | null | undefined, key: string): T | undefined {
  return record != null && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Writes a key that a user chose, so that `__proto__` is an ordinary key. */
export function setKey<T>(record: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

/** The value that `steps` lead to, if there is one. */
export function valueAt(root: Json | undefined, ...steps: readonly (string | number)[]): Json | undefined {
  let value = root;
  for (const step of steps) {
    if (typeof step === "number") value = Array.isArray(value) ? value[step] : undefined;
    else value = isObject(value) ? getKey(value, step) : undefined;
  }
  return value;
}

/** Empty if there is none. */
export function listAt(root: Json | undefined, ...steps: string[]): Json[] {
  const value = valueAt(root, ...steps);
  return Array.isArray(value) ? value : [];
}

/** Whether any text in the value, or any key, has `part` in it. */
export function mentions(value: Json | undefined, part: string): boolean {
  if (typeof value === "string") return value.includes(part);
  if (Array.isArray(value)) return value.some((item) => mentions(item, part));
  if (isObject(value)) for (const key in value) if (key.includes(part) || mentions(value[key], part)) return true;
  return false;
}

export function cloneJson<T extends Json | undefined>(value: T): T {
  if (Array.isArray(value)) return value.map(cloneJson) as T;
  if (!isObject(value)) return value;
  const copy: JsonObject = {};
  for (const key of Object.keys(value)) if (value[key] !== undefined) setKey(copy, key, cloneJson(value[key]));
  return copy as T;
}

export function equalJson(left: Json | undefined, right: Json | undefined): boolean {
  if (left === right) return true;
  if (Array.isArray(left)) {
    return Array.isArray(right) && left.length === right.length && left.every((item, i) => equalJson(item, right[i]));
  }
  if (!isObject(left) || !isObject(right)) return false;
  return (
    Object.keys(left).every((key) => equalJson(left[key], getKey(right, key))) &&
    Object.keys(right).every((key) => right[key] === undefined || Object.hasOwn(left, key))
  );
}

/** Applies a JSON merge patch (RFC 7386) and leaves `target` as it is. */
export function mergePatch(target: Json | undefined, patch: Json): Json {
  if (!isObject(patch)) return patch;
  const merged: JsonObject = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else if (value !== undefined) setKey(merged, key, mergePatch(getKey(merged, key), value));
  }
  return merged;
}

/** `JSON.stringify`, with every int64 written exactly. */
export function stringifyJson(value: unknown, indent = 0): string {
  try {
    return JSON.stringify(value, undefined, indent);
  } catch {
    // Only a bigint is expected here, and it is rare enough to be worth a second pass.
    return stringifyWithBigints(value, " ".repeat(indent), indent > 0 ? "\n" : "");
  }
}

function stringifyWithBigints(value: unknown, step: string, newline: string): string {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const inner = newline + step;
  const parts = Array.isArray(value)
    ? value.map((item) => stringifyWithBigints(item, step, inner))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${JSON.stringify(key)}:${step && " "}${stringifyWithBigints(item, step, inner)}`);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return parts.length === 0 ? `${open}${close}` : `${open}${inner}${parts.join(`,${inner}`)}${newline}${close}`;
}
