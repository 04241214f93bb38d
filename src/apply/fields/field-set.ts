// Sets of fields, as `managedFields` holds them.
import { isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
import { remembered } from "../../api/memo.js";
import { compareText } from "../../api/text.js";

/**
 * A tree of steps: `f:name` for a field, `k:{"name":"app"}` for an item of a keyed list, `v:"a"` for one of a set.
 * A place can be a member without what it holds, and the other way round. No child is empty.
 */
export interface FieldSet {
  readonly member: boolean;
  readonly children: ReadonlyMap<string, FieldSet>;
}

export const NO_FIELDS: FieldSet = { member: false, children: new Map() };

export function isEmpty({ member, children }: FieldSet): boolean {
  return !member && children.size === 0;
}

export function fieldSet(member: boolean, children: Iterable<readonly [string, FieldSet]> = []): FieldSet {
  const kept = new Map<string, FieldSet>();
  for (const [step, child] of children) if (!isEmpty(child)) kept.set(step, child);
  return { member, children: kept };
}

export function childOf(set: FieldSet, step: string): FieldSet {
  return set.children.get(step) ?? NO_FIELDS;
}

/** The set whose one member is at the end of these field names. */
export function onlyField(...names: string[]): FieldSet {
  return names.reduceRight((child, name) => fieldSet(false, [[`f:${name}`, child]]), fieldSet(true));
}

export function union(...sets: FieldSet[]): FieldSet {
  return unionOf(sets);
}

export function unionOf(all: readonly FieldSet[]): FieldSet {
  const sets = all.filter((set) => !isEmpty(set));
  if (sets.length <= 1) return sets[0] ?? NO_FIELDS;
  const byStep = new Map<string, FieldSet[]>();
  for (const { children } of sets) for (const [step, child] of children) remembered(byStep, step, () => []).push(child);
  return fieldSet(
    sets.some(({ member }) => member),
    Array.from(byStep, ([step, children]) => [step, unionOf(children)]),
  );
}

/** It costs as much as `left` has, as does `intersection`. Each of many owners is held against all that changed. */
export function difference(left: FieldSet, right: FieldSet): FieldSet {
  if (isEmpty(right)) return left;
  return fieldSet(
    left.member && !right.member,
    Array.from(left.children, ([step, child]) => [step, difference(child, childOf(right, step))]),
  );
}

export function intersection(left: FieldSet, right: FieldSet): FieldSet {
  if (isEmpty(right)) return NO_FIELDS;
  return fieldSet(
    left.member && right.member,
    Array.from(left.children, ([step, child]) => [step, intersection(child, childOf(right, step))]),
  );
}

export function readFields(fieldsV1: Json | undefined, isRoot = true): FieldSet {
  const entries = Object.entries(isObject(fieldsV1) ? fieldsV1 : {});
  const steps = entries.filter(([step]) => step !== ".");
  return fieldSet(
    !isRoot && (entries.length === 0 || steps.length < entries.length),
    steps.map(([step, child]) => [step, readFields(child, false)]),
  );
}

export function writeFields({ member, children }: FieldSet): JsonObject {
  const written: JsonObject = member && children.size > 0 ? { ".": {} } : {};
  for (const [step, child] of [...children].sort(([left], [right]) => compareText(left, right))) {
    setKey(written, step, writeFields(child));
  }
  return written;
}
