// Sets of fields, as `managedFields` holds them.
import { isObject, type Json, type JsonObject, setKey } from "../../api/json.js";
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

function combine(left: FieldSet, right: FieldSet, keeps: (inLeft: boolean, inRight: boolean) => boolean): FieldSet {
  if (isEmpty(right)) return keeps(true, false) ? left : NO_FIELDS;
  if (isEmpty(left)) return keeps(false, true) ? right : NO_FIELDS;
  const steps = new Set([...left.children.keys(), ...right.children.keys()]);
  return fieldSet(
    keeps(left.member, right.member),
    Array.from(steps, (step) => [step, combine(childOf(left, step), childOf(right, step), keeps)]),
  );
}

export function union(...sets: FieldSet[]): FieldSet {
  return sets.reduce((all, set) => combine(all, set, (inAll, inSet) => inAll || inSet), NO_FIELDS);
}

export function difference(left: FieldSet, right: FieldSet): FieldSet {
  return combine(left, right, (inLeft, inRight) => inLeft && !inRight);
}

export function intersection(left: FieldSet, right: FieldSet): FieldSet {
  return combine(left, right, (inLeft, inRight) => inLeft && inRight);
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
