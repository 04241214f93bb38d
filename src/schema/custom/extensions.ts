// What Kubernetes asks of a custom resource beyond OpenAPI: distinct list items, embedded objects and scale paths.
import { duplicate, type FieldError, type FieldPath, invalid, required } from "../../api/field-error.js";
import type { ObjectMeta } from "../../api/generated/built-in.js";
import { getKey, isObject, type Json, type JsonObject, stringifyJson, valueAt } from "../../api/json.js";
import { dns1035LabelErrors } from "../../api/names.js";
import { compareText } from "../../api/text.js";
import type { Definition } from "../kind.js";
import type { Schema } from "../schema.js";
import { jsonTypeOf } from "./scalar-constraints.js";

type Path = FieldPath[number][];

/** Calls `visit` for each list and object that the CRD describes, parents first. The path is only lent. */
function walk(
  schema: Schema,
  value: Json | undefined,
  path: Path,
  visit: (schema: Schema, value: Json, path: Path) => void,
): void {
  if (typeof value !== "object" || value === null || schema.source === undefined) return;
  visit(schema, value, path);
  function descend(child: Schema | undefined, step: FieldPath[number], held: Json | undefined): void {
    if (child === undefined) return;
    path.push(step);
    walk(child, held, path, visit);
    path.pop();
  }
  if (Array.isArray(value)) {
    value.forEach((item, index) => descend(schema.items, index, item));
    return;
  }
  for (const key of Object.keys(value)) {
    const property = schema.properties?.get(key);
    if (typeof value[key] === "object") descend(property ?? schema.values, property ? key : { key }, value[key]);
  }
}

function withSortedKeys(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return value.map(withSortedKeys) as Json[];
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort(compareText)
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}

/** A value that comes three times is reported once, at its second place. */
function repeats(values: readonly Json[], path: FieldPath): FieldError[] {
  const seen = new Map<string, number>();
  return values.flatMap((value, index) => {
    const sorted = withSortedKeys(value) ?? null;
    const text = stringifyJson(sorted);
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return seen.get(text) === 2 ? [duplicate([...path, index], sorted)] : [];
  });
}

function mapListErrors({ listKeys = [] }: Schema, list: Json[], path: FieldPath): FieldError[] {
  const stray = list.findIndex((item) => item !== null && !isObject(item));
  if (stray >= 0) return [invalid([...path, stray], list[stray], "must be an object for an array of list-type map")];
  const keysOf = (item: Json): JsonObject =>
    Object.fromEntries(listKeys.map(({ name }) => [name, valueAt(item, name)]));
  return repeats(list.map(keysOf), path);
}

export function listErrors(root: Schema, object: JsonObject): FieldError[] {
  const errors: FieldError[][] = [];
  walk(root, object, [], (schema, value, path) => {
    if (!Array.isArray(value) || schema.listType === undefined || schema.listType === "atomic") return;
    errors.push(schema.listType === "set" ? repeats(value, path) : mapListErrors(schema, value, path));
  });
  return errors.flat();
}

function typeFieldErrors(object: JsonObject, path: FieldPath): FieldError[] {
  const errors: FieldError[] = [];
  for (const key of ["apiVersion", "kind"]) {
    const [text, at] = [getKey(object, key), [...path, key]];
    if (typeof text !== "string") errors.push(required(at));
    else if (text === "") errors.push(invalid(at, text, "must not be empty"));
    else if (key === "apiVersion") {
      if (text.split("/").length > 2) errors.push(invalid(at, text, `unexpected GroupVersion string: ${text}`));
    } else {
      const faults = dns1035LabelErrors(text.toLowerCase()).join(",");
      if (faults) errors.push(invalid(at, text, `may have mixed case, but should otherwise match: ${faults}`));
    }
  }
  return errors;
}

/** The paths of its errors start with `metadata`. */
export type MetadataCheck = (metadata: ObjectMeta) => FieldError[];

export function embeddedErrors(root: Schema, object: JsonObject, checkMetadata: MetadataCheck): FieldError[] {
  const errors: FieldError[][] = [];
  walk(root, object, [], (schema, value, path) => {
    if (!schema.resource || path.length === 0 || !isObject(value)) return;
    errors.push(typeFieldErrors(value, path));
    const faults = isObject(value.metadata) ? checkMetadata(value.metadata) : undefined;
    if (faults) errors.push(faults.map((error) => ({ ...error, path: [...path, ...error.path] })));
  });
  return errors.flat();
}

/** The server names these fields by their paths in the CRD, dot and all. */
export function scaleErrors(
  scale: NonNullable<Definition["scale"]>,
  object: JsonObject,
  onlyStatus: boolean,
): FieldError[] {
  const named = (steps: readonly string[]) => [`.${steps.join(".")}`];
  const errors = (onlyStatus ? [scale.statusReplicas] : [scale.specReplicas, scale.statusReplicas]).flatMap((steps) => {
    const given = valueAt(object, ...steps);
    const replicas = given === undefined ? 0 : given;
    if (jsonTypeOf(replicas) !== "integer" || Number(replicas) < 0) {
      return [invalid(named(steps), replicas, "should be a non-negative integer")];
    }
    return Number(replicas) < 2 ** 31
      ? []
      : [invalid(named(steps), replicas, "should be less than or equal to 2147483647")];
  });
  const selector = scale.labelSelector && valueAt(object, ...scale.labelSelector);
  if (selector === undefined || typeof selector === "string") return errors;
  return [...errors, invalid(named(scale.labelSelector ?? []), selector, "should be a string")];
}
