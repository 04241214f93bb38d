// Server-side apply removes what its manager stated last time, states no longer, and shares with nobody.
import type { Json, JsonObject } from "../../api/json.js";
import type { Release } from "../../releases/release.js";
import type { Schema } from "../../schema/schema.js";
import { childOf, difference, type FieldSet, fieldSet, intersection, isEmpty } from "../fields/field-set.js";
import { fieldsOf } from "../fields/fields-of.js";
import { isDeclared, partsOf, schemaAfter } from "../fields/parts.js";

/** `owned` is all that anybody owns after this apply, and `stated` what its manager owned before. */
export function dropAbandoned(
  schema: Schema,
  merged: JsonObject,
  stated: FieldSet,
  owned: FieldSet,
  release: Release,
): JsonObject {
  if (isEmpty(stated)) return merged;
  const keepsEmptied = release.has("apply-keeps-emptied-fields");
  const placesIn = (object: Json): FieldSet => withStructs(schema, fieldsOf(schema, object));
  const [present, given] = [placesIn(merged), withStructs(schema, stated)];
  // A default has no owner. It goes with the struct that holds it, but on its own it stays.
  const unowned = difference(within(present, given), withStructs(schema, owned));
  const held = placesIn(without(schema, merged, unowned, keepsEmptied));
  return without(schema, merged, intersection(difference(present, held), given), keepsEmptied) as JsonObject;
}

/** Owning anything in a struct's field counts as owning that field. The same is not so of a map's entry. */
function withStructs(schema: Schema, { member, children }: FieldSet, isField = false): FieldSet {
  return fieldSet(
    member || isField,
    Array.from(children, ([step, child]) => [
      step,
      withStructs(schemaAfter(schema, step), child, isDeclared(schema, step)),
    ]),
  );
}

/** The part of `set` that lies at or under a member of `roots`. */
function within(set: FieldSet, roots: FieldSet): FieldSet {
  if (roots.member) return set;
  return fieldSet(
    false,
    Array.from(roots.children, ([step, root]) => [step, within(childOf(set, step), root)]),
  );
}

function without(schema: Schema, value: Json, unwanted: FieldSet, keepsEmptied: boolean): Json {
  if (unwanted.children.size === 0) return value;
  const kept = partsOf(schema, value)
    .filter(({ step }) => !childOf(unwanted, step).member)
    .map(
      ({ step, at, value: part }) =>
        [at, without(schemaAfter(schema, step), part, childOf(unwanted, step), keepsEmptied)] as const,
    );
  // Kubernetes oddity: an emptied map or list became null, which a custom resource's schema then refused.
  if (kept.length === 0 && !keepsEmptied) return null;
  return Array.isArray(value) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
}
