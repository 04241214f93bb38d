// Checked reads of manifests that were never decoded. A snapshot has too many Pods to decode, and a drain needs few fields.
import { type FieldPath, formatPath } from "../api/field-error.js";
import type { OwnerReference } from "../api/generated/built-in.js";
import { isObject, type Json, type JsonObject } from "../api/json.js";
import type { Labels } from "../api/label-selector.js";

/** An object that a drain cannot use. */
export class Malformed extends Error {
  constructor(
    message: string,
    readonly path: FieldPath = [],
  ) {
    super(message);
  }
}

type Value = Json | undefined;

const LARGEST_INT32 = 2 ** 31 - 1;

function describe(value: Value): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return Array.isArray(value) ? "a list" : isObject(value) ? "a map" : String(value);
}

/** A path is written with dots between its steps, list indexes too, so that none is built until one is needed. */
function stepsOf(path: string): FieldPath {
  return path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

export function refuse(path: string, wanted: string, value: Value, ...more: FieldPath): never {
  const steps = [...stepsOf(path), ...more];
  const quote = wanted === "text" && typeof value !== "object" ? "; put it in quotes" : "";
  throw new Malformed(`${formatPath(steps)} must be ${wanted}, not ${describe(value)}${quote}`, steps);
}

export function mapAt(value: Value, path: string): JsonObject | undefined {
  return value == null ? undefined : isObject(value) ? value : refuse(path, "a map", value);
}

export function textAt(value: Value, path: string): string | undefined {
  return value == null ? undefined : typeof value === "string" ? value : refuse(path, "text", value);
}

export function countAt(value: Value, path: string): number | undefined {
  if (value == null) return undefined;
  const fits = typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= LARGEST_INT32;
  return fits ? value : refuse(path, `a whole number from 0 to ${LARGEST_INT32}`, value);
}

export function integerAt(value: Value, path: string): number | undefined {
  if (value == null) return undefined;
  return typeof value === "number" && Number.isInteger(value) ? value : refuse(path, "a whole number", value);
}

export function flagAt(value: Value, path: string): boolean | undefined {
  return value == null ? undefined : typeof value === "boolean" ? value : refuse(path, "true or false", value);
}

export function listAt(value: Value, path: string): readonly Json[] | undefined {
  return value == null ? undefined : Array.isArray(value) ? value : refuse(path, "a list", value);
}

/** A list of maps, in each of which `texts` are text. */
export function mapsAt(value: Value, path: string, texts: readonly string[] = []): readonly JsonObject[] | undefined {
  const items = listAt(value, path);
  for (let i = 0; items !== undefined && i < items.length; i++) {
    const item = items[i];
    if (!isObject(item)) refuse(path, "a map", item, i);
    for (const field of texts) {
      if (item[field] == null) {
        const steps = [...stepsOf(path), i];
        throw new Malformed(`${formatPath(steps)} has no ${field}`, steps);
      }
      if (typeof item[field] !== "string") refuse(path, "text", item[field], i, field);
    }
  }
  return items as readonly JsonObject[] | undefined;
}

export function textsAt(value: Value, path: string): readonly string[] | undefined {
  return listAt(value, path)?.map((item, i) => (typeof item === "string" ? item : refuse(path, "text", item, i)));
}

export function labelsAt(value: Value, path: string): Labels | undefined {
  const labels = mapAt(value, path);
  for (const key in labels) {
    if (typeof labels[key] !== "string" && labels[key] != null) refuse(path, "text", labels[key], { key });
  }
  return labels as Labels | undefined;
}

const REFERENCE_FIELDS = ["apiVersion", "kind", "name"];

/** The owner that is an object's controller. A reference that was written by hand may lack its uid. */
export function controllerOf(metadata: JsonObject | undefined): OwnerReference | undefined {
  const path = "metadata.ownerReferences";
  return mapsAt(metadata?.ownerReferences, path, REFERENCE_FIELDS)?.find(({ controller }, i) =>
    controller == null || typeof controller === "boolean"
      ? controller
      : refuse(path, "true or false", controller, i, "controller"),
  ) as OwnerReference | undefined;
}
