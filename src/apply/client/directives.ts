// The vocabulary of a strategic merge patch.
import type { FieldPath } from "../../api/field-error.js";
import { getKey, isObject, type Json } from "../../api/json.js";
import type { Schema } from "../../schema/schema.js";

export const DIRECTIVE = "$patch";
export const RETAIN_KEYS = "$retainKeys";
export const ORDER_OF = "$setElementOrder/";
export const DELETE_FROM = "$deleteFromPrimitiveList/";

/** A list for which no patch can be made or used. */
export class PatchError extends Error {
  constructor(
    message: string,
    /** Items are named by no index: a patch has only some of them. */
    readonly path: FieldPath,
    /** The server's own words, where they say less. */
    readonly original?: string,
  ) {
    super(message);
  }
}

export function hasStrategy(field: Schema, strategy: "merge" | "replace" | "retainKeys"): boolean {
  return field.patch?.includes(strategy) ?? false;
}

/** What tells an item from the others: its merge key, or itself in a list of scalars. */
export function identityOf({ patchKey }: Schema, item: Json, path: FieldPath): string {
  const identity = patchKey === undefined ? item : isObject(item) ? getKey(item, patchKey) : undefined;
  if (identity !== undefined && (typeof identity !== "object" || identity === null)) return String(identity);
  throw new PatchError(
    patchKey === undefined
      ? "an item is not a plain value"
      : `an item does not contain declared merge key: ${patchKey}`,
    path,
  );
}

/** Where each identity first stands. */
export function positionsIn(list: Schema, items: readonly Json[], path: FieldPath): Map<string, number> {
  return new Map(items.map((item, index) => [identityOf(list, item, path), index] as const).reverse());
}

export function directiveOf(value: Json | undefined): Json | undefined {
  return isObject(value) ? value[DIRECTIVE] : undefined;
}
