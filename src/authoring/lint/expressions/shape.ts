// What can be known of a value before there is a request.
import { type CelType, DYN, formatType, parameterOf, type TypeKind } from "../../../cel/types.js";
import { policyTypeOf } from "../../../schema/cel-type.js";
import { fieldSchema, type Schema } from "../../../schema/schema.js";

/** Stands in a path for any item of a list, or for an entry whose key is computed. */
export const ANY_ITEM = 0;

/** A variable's name, then the steps into its value. */
export type Path = readonly [root: string, ...steps: (string | typeof ANY_ITEM)[]];

export interface Shape {
  readonly type: CelType;
  readonly schema?: Schema;
  readonly path?: Path;
  /** The items of a list that an expression built. */
  readonly item?: Shape;
  /** Paths that every item of a filtered list is known to have. */
  readonly assured?: readonly string[];
  /** The rest describes the value inside an optional. */
  readonly optional?: boolean;
  /** There is never a value: the schema has no such field, or the operation no such object. */
  readonly absent?: boolean;
}

export const UNKNOWN: Shape = { type: DYN };

export function shapeOfSchema(schema: Schema, path: Path | undefined): Shape {
  return { type: policyTypeOf(schema, "object"), schema, path };
}

export function keyOf(path: Path): string {
  return JSON.stringify(path);
}

/** The type's class at run time, where a struct is a map like any other. */
export function classOf({ type, schema, optional, absent }: Shape): TypeKind {
  if (optional || absent) return "dyn";
  return schema && type.kind === "object" ? "map" : type.kind;
}

export function describeType(shape: Shape): string {
  return shape.schema && shape.type.kind === "object" ? "object" : formatType(shape.type);
}

export function fieldOf(owner: Shape, name: string | typeof ANY_ITEM): Shape {
  const { schema, optional } = owner;
  const path: Path | undefined = owner.path && [...owner.path, name];
  if (owner.absent) return { type: DYN, path, optional, absent: true };
  if (name === ANY_ITEM && owner.type.kind === "list") return { ...itemOf(owner), optional };
  if (schema?.type !== "object") return { type: DYN, path, optional };
  const field = name === ANY_ITEM ? schema.values : fieldSchema(schema, name);
  return field ? { ...shapeOfSchema(field, path), optional } : { type: DYN, path, optional, absent: name !== ANY_ITEM };
}

export function itemOf({ item, schema, path, type }: Shape): Shape {
  if (item) return item;
  const itemPath: Path | undefined = path && [...path, ANY_ITEM];
  if (schema?.items) return shapeOfSchema(schema.items, itemPath);
  return { type: type.kind === "list" ? parameterOf(type) : DYN, path: itemPath };
}

/** A value that is one or the other. Of two structs, one can stand for both if it has all the other's fields. */
export function either(left: Shape, right: Shape): Shape {
  if (left.absent || right.absent) return left.absent ? right : left;
  if (classOf({ ...left, optional: false }) !== classOf({ ...right, optional: false })) return UNKNOWN;
  const { type, optional } = left;
  if (type.kind === "list") {
    const assured = [...(left.assured ?? []), ...(right.assured ?? [])];
    return { type, optional, assured, item: either(itemOf(left), itemOf(right)) };
  }
  if (!left.schema || !right.schema) return { type: type.kind === "object" ? DYN : type, optional };
  const covers = ({ schema: wide }: Shape, { schema: narrow }: Shape): boolean =>
    [...(narrow?.properties?.keys() ?? [])].every((name) => wide && fieldSchema(wide, name));
  return covers(left, right) ? left : covers(right, left) ? right : UNKNOWN;
}
