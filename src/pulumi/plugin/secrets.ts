import { cloneJson, getKey, isObject, type Json, type JsonObject, setKey, valueAt } from "../../api/json.js";
import { goQuote } from "../../api/text.js";
import { pathsWhere, type Steps } from "../unknowns.js";

const SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";
const SECRET_SIGNATURE = "1b47061264138c4ac30d75fd1eb44270";

/** Shorter strings, such as `v1` inside a secret spec, would blot out half of every message. */
const SHORTEST_REDACTED = 4;

function isSecret(value: Json | undefined): value is { value: Json } {
  return isObject(value) && value[SIGNATURE_KEY] === SECRET_SIGNATURE;
}

/** The properties in plain text, less the nulls with which a program leaves a field out. */
export function reveal(properties: JsonObject): JsonObject {
  const open = (value: Json | undefined): Json => {
    if (isSecret(value)) return open(value.value);
    if (Array.isArray(value)) return value.map(open);
    if (!isObject(value)) return value ?? null;
    const entries = Object.entries(value).map(([key, item]) => [key, open(item)] as const);
    return Object.fromEntries(entries.filter(([, item]) => item !== null));
  };
  return open(properties) as JsonObject;
}

/** Where the secrets are. A secret in a list makes the whole list secret, since the server may move its items. */
export function secretPaths(properties: JsonObject): Steps[] {
  const holdsSecret = (value: Json | undefined) =>
    isSecret(value) || (Array.isArray(value) && pathsWhere(value, isSecret).length > 0);
  return pathsWhere(properties, holdsSecret);
}

/** A copy in which whatever is at `paths` is secret. */
export function conceal(properties: JsonObject, paths: readonly Steps[]): JsonObject {
  const copy = cloneJson(properties);
  for (const path of paths.toSorted((left, right) => left.length - right.length)) {
    const [parent, key] = [valueAt(copy, ...path.slice(0, -1)), String(path.at(-1))];
    const value = isObject(parent) && !isSecret(parent) ? getKey(parent, key) : undefined;
    if (!isObject(parent) || value === undefined || isSecret(value)) continue;
    setKey(parent, key, { [SIGNATURE_KEY]: SECRET_SIGNATURE, value });
  }
  return copy;
}

/** Hides the secrets of `properties` in a message: the server and the compiler both quote the values that they refuse. */
export function redact(message: string, properties: JsonObject): string {
  const texts = pathsWhere(properties, isSecret).flatMap((path) => {
    const plain = reveal({ value: valueAt(properties, ...path) });
    return pathsWhere(plain, (value) => typeof value === "string").map((at) => String(valueAt(plain, ...at)));
  });
  return texts
    .flatMap((text) => text.split("\n").map((line) => line.trim()))
    .filter((line) => line.length >= SHORTEST_REDACTED)
    .flatMap((line) => [line, goQuote(line).slice(1, -1)])
    .sort((left, right) => right.length - left.length)
    .reduce((text, secret) => text.replaceAll(secret, "[secret]"), message);
}
