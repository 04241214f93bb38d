import type { Json, JsonObject } from "../api/json.js";

export type SchemaType = "object" | "array" | "string" | "integer" | "number" | "boolean" | "int-or-string" | "any";

/** A field that identifies the items of a keyed list, and the value that counts for an item without it. */
export interface ListKey {
  readonly name: string;
  readonly default?: Json;
}

/**
 * The structure of one value in an object, built-in or custom. An `object` with `properties` is a struct, and one with
 * `values` is a map. A built-in schema may contain itself, as the schema of a CRD does.
 */
export interface Schema {
  readonly type: SchemaType;
  /** As in OpenAPI (`int32`, `byte`, `date-time`); a built-in string may also be a `quantity` or a `micro-time`. */
  readonly format?: string;
  /** The name of a built-in struct, such as `core.v1.PodSpec`. */
  readonly name?: string;
  readonly properties?: ReadonlyMap<string, Schema>;
  readonly values?: Schema;
  readonly items?: Schema;
  /** How a list merges. Every `array` has one. */
  readonly listType?: "atomic" | "set" | "map";
  /** Present where `listType` is `map`. */
  readonly listKeys?: readonly ListKey[];
  /** A struct or map that is replaced as a whole. */
  readonly atomic?: boolean;
  /** Built-in fields only: how a strategic merge patch treats it (`merge`, `retainKeys`, `merge,retainKeys`, `replace`). */
  readonly patch?: string;
  /** The field by which such a patch merges its items. */
  readonly patchKey?: string;
  /** Fields that the schema does not name are kept, with all that they hold. */
  readonly preservesUnknown?: boolean;
  /** A whole custom object, at the root or embedded: its `properties` include apiVersion, kind and a full metadata. */
  readonly resource?: boolean;
  /** Null is a value here. Custom schemas only. */
  readonly nullable?: boolean;
  /** Custom schemas only: the defaults of built-in kinds are code, in `kinds/`. */
  readonly default?: Json;
  /** A custom schema's node as its CRD has it, with the constraints and rules. */
  readonly source?: JsonObject;
}

/** Any value at all, kept as it is. */
export const ANY: Schema = { type: "any", preservesUnknown: true };

/** The schema of one field of a struct or one entry of a map; undefined if there can be no such field. */
export function fieldSchema(parent: Schema, name: string): Schema | undefined {
  return parent.properties?.get(name) ?? parent.values ?? (parent.preservesUnknown ? ANY : undefined);
}
