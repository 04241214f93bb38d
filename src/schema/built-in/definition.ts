import type { ListKey } from "../schema.js";

/**
 * One field of a built-in struct. `type` is written much as in Go: `*T` is a pointer, `[]T` a list and `{}T` a map, of
 * a scalar (see SCALARS in ./go-schema.ts) or of a struct's name. `?T` is that struct if an object is given, else any value.
 */
export interface FieldDefinition {
  readonly type: string;
  /** It has no `omitempty`, so it is written even when it is zero. */
  readonly always?: true;
  /** How a list merges: as a set, or by these keys. Without it, as a whole. */
  readonly merge?: "set" | readonly ListKey[];
  readonly atomic?: true;
  /** How a strategic merge patch treats it: `merge`, `retainKeys`, both with a comma between, or `replace`. */
  readonly patch?: string;
  /** The field by which such a patch merges its items. */
  readonly patchKey?: string;
}

export type StructDefinition = ReadonlyMap<string, FieldDefinition>;

/** The kind that a subresource takes, if it is not the resource's own. */
export type SubresourceKind = readonly [apiVersion: string, kind: string] | null;

export interface KindDefinition {
  readonly apiVersion: string;
  readonly kind: string;
  /** "" if only a subresource takes this kind. */
  readonly resource: string;
  readonly namespaced: boolean;
  /** The name of its struct. */
  readonly type: string;
  readonly subresources: Readonly<Record<string, SubresourceKind>>;
}

/**
 * The generated data has a line for each struct and kind: its name, a tab, and a JSON list of these. A struct's line
 * starts with the releases that have it; a field without releases of its own is in all of them.
 */
export type StoredStruct = readonly [minors: number[], ...fields: StoredField[]];
export type StoredField = readonly [name: string, definition: string | FieldDefinition, minors?: number[]];
export type StoredKind = readonly [
  minors: number[],
  definition: Omit<KindDefinition, "apiVersion" | "kind">,
  warning?: string,
];
