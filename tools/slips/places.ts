import { isObject, type Json, type JsonObject } from "../../src/api/json.js";
import { fieldSchema, type Schema } from "../../src/schema/schema.js";

/** A value in an object, and the means to replace it. */
export interface Place {
  readonly path: string;
  /** The same for all places that hold the same sort of thing, such as `core.v1.ServicePort.protocol`. */
  readonly role: string;
  readonly schema: Schema;
  readonly value: Json;
  /** `undefined` removes the value. */
  set(value: Json | undefined): void;
}

export const roleOf = (parent: Pick<Place, "role" | "schema">, field: string): string =>
  parent.schema.properties ? `${parent.schema.name ?? parent.role}.${field}` : `${parent.role}[]`;

/** The object itself, and every value in it that its schema knows. */
export function placesIn(object: JsonObject, schema: Schema): Place[] {
  const places: Place[] = [];
  function visit(place: Place): void {
    places.push(place);
    const { value, path, schema } = place;
    if (Array.isArray(value) && schema.items) {
      for (const [i, item] of value.entries()) {
        const set = (next: Json | undefined) => void value.splice(i, 1, ...(next === undefined ? [] : [next]));
        visit({ path: `${path}[${i}]`, role: roleOf(place, ""), schema: schema.items, value: item, set });
      }
    }
    if (!isObject(value) || schema.type === "any") return;
    for (const [field, item] of Object.entries(value)) {
      const inner = fieldSchema(schema, field);
      if (!inner || item == null) continue;
      const set = (next: Json | undefined) => void (next === undefined ? delete value[field] : (value[field] = next));
      visit({ path: path ? `${path}.${field}` : field, role: roleOf(place, field), schema: inner, value: item, set });
    }
  }
  visit({ path: "", role: String(object.kind), schema, value: object, set: () => {} });
  return places;
}

/** Leaves out the fields that a release does not have. */
export function knownFields(value: Json, schema: Schema): Json {
  const { items } = schema;
  if (Array.isArray(value)) return items ? value.map((item) => knownFields(item, items)) : value;
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, field]) => {
      const inner = fieldSchema(schema, name);
      return inner && field !== undefined ? [[name, knownFields(field, inner)]] : [];
    }),
  );
}
