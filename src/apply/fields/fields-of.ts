// The fields that a manifest states, and those in which two objects differ.
import { groupBy } from "../../api/group-by.js";
import { equalJson, isObject, type Json } from "../../api/json.js";
import type { Schema } from "../../schema/schema.js";
import { type FieldSet, fieldSet, NO_FIELDS, union } from "./field-set.js";
import { isDeclared, isWhole, type Part, partsOf, schemaAfter } from "./parts.js";

const ITSELF = fieldSet(true);

function partsByStep(schema: Schema, value: Json | undefined): Map<string, Part[]> {
  return groupBy(partsOf(schema, value), ({ step }) => step);
}

/** What applying `value` comes to own. A struct's field that only leads to others is not itself owned. */
export function fieldsOf(schema: Schema, value: Json, isMember = false): FieldSet {
  if (isWhole(schema, value)) return ITSELF;
  const children = Array.from(partsByStep(schema, value), ([step, [part, repeat]]): [string, FieldSet] => [
    step,
    part && !repeat ? fieldsOf(schemaAfter(schema, step), part.value, !isDeclared(schema, step)) : ITSELF,
  ]);
  return fieldSet(isMember || (isObject(value) && children.length === 0), children);
}

export interface Comparison {
  /** Added or modified. */
  readonly changed: FieldSet;
  readonly removed: FieldSet;
}

const SAME: Comparison = { changed: NO_FIELDS, removed: NO_FIELDS };

export function compareFields(schema: Schema, before: Json | undefined, after: Json | undefined): Comparison {
  if (equalJson(before, after)) return SAME;
  const [had, has] = [partsByStep(schema, before), partsByStep(schema, after)];
  const inner = Array.from(new Set([...had.keys(), ...has.keys()]), (step) => ({
    step,
    ...compareParts(schemaAfter(schema, step), had.get(step) ?? [], has.get(step) ?? []),
  }));
  const isLeaf = (value: Json | undefined): boolean => value != null && isWhole(schema, value);
  const isChanged = before === undefined || inner.length === 0 || isLeaf(before) || isLeaf(after);
  return {
    changed: fieldSet(
      after !== undefined && isChanged,
      inner.map(({ step, changed }) => [step, changed]),
    ),
    removed: fieldSet(
      after === undefined,
      inner.map(({ step, removed }) => [step, removed]),
    ),
  };
}

/** Items that share a key are one field together, with nothing inside. */
function compareParts(schema: Schema, before: Part[], after: Part[]): Comparison {
  const single = (parts: Part[]): Json | undefined => (parts.length === 1 ? parts[0]?.value : undefined);
  const { changed, removed } = compareFields(schema, single(before), single(after));
  const values = (parts: Part[]): Json[] => parts.map(({ value }) => value);
  return {
    changed: after.length > 1 && !equalJson(values(before), values(after)) ? union(changed, ITSELF) : changed,
    removed: before.length > 1 && after.length <= 1 ? union(removed, ITSELF) : removed,
  };
}
