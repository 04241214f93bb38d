// How a value falls into parts that can each have an owner.
import { getKey, isObject, type Json, type JsonObject } from "../../api/json.js";
import { isMergedList } from "../../schema/merge/item-key.js";
import { ANY, fieldSchema, type Schema } from "../../schema/schema.js";
import { goJson } from "../go-json.js";

export interface Part {
  /** As in a field set. */
  readonly step: string;
  /** Its name or index. */
  readonly at: string | number;
  readonly value: Json;
}

/** None for a scalar, or for a list or map that is owned as a whole. */
export function partsOf(schema: Schema, value: Json | undefined): Part[] {
  if (Array.isArray(value)) {
    return isMergedList(schema) ? value.map((item, at) => ({ step: itemStep(schema, item), at, value: item })) : [];
  }
  if (!isObject(value) || schema.atomic) return [];
  return Object.entries(value).flatMap(([at, item]) =>
    item === undefined ? [] : { step: `f:${at}`, at, value: item },
  );
}

function itemStep({ listKeys }: Schema, item: Json): string {
  if (!listKeys) return `v:${goJson(item)}`;
  const fields: JsonObject = isObject(item) ? item : {};
  const key = listKeys.map(({ name, default: fallback }) => [
    name,
    Object.hasOwn(fields, name) ? getKey(fields, name) : fallback,
  ]);
  return `k:${goJson(Object.fromEntries(key))}`;
}

export function schemaAfter(schema: Schema, step: string): Schema {
  return (step.startsWith("f:") ? fieldSchema(schema, step.slice(2)) : schema.items) ?? ANY;
}

/** A field of a struct, as opposed to an entry of a map or an item of a list. */
export function isDeclared(schema: Schema, step: string): boolean {
  return step.startsWith("f:") && (schema.properties?.has(step.slice(2)) ?? false);
}

/** It is one field, whatever it holds. */
export function isWhole(schema: Schema, value: Json): boolean {
  return Array.isArray(value) ? !isMergedList(schema) : !isObject(value) || schema.atomic === true;
}
