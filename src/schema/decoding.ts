import type { FieldError, FieldPath } from "../api/field-error.js";

/** The state of one walk over one object. */
export interface Decoding {
  /** The way to the value at hand. It changes as the walk goes, so whoever keeps it takes a copy. */
  readonly path: (string | number)[];
  readonly unknownFields: FieldPath[];
  readonly errors: FieldError[];
  /** The object is coming back from storage, which does not tell an empty list or map from none. */
  readonly stored: boolean;
  /** A custom resource that is converted to another version is pruned by its schema, but gets none of its defaults. */
  readonly skipsDefaults?: boolean;
}

export function startDecoding(stored = false): Decoding {
  return { path: [], unknownFields: [], errors: [], stored };
}
