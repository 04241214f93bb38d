import type { FieldPath } from "../api/field-error.js";
import type { Note } from "../api/result.js";

/** One thing that a finding rests on. */
export interface Ground {
  /** The field of the document, if it is known. */
  readonly path?: FieldPath;
  /** The value that was seen, or a message that may quote it. */
  readonly text: string;
  /** The finding is the server's decoding or validation, and no policy's or plugin's. */
  readonly isValidation: boolean;
  /** The value was read from a policy's params. */
  readonly isParam?: boolean;
}

/** A part of a document that a server would get otherwise. No denial may rest on it. */
export interface Doubt {
  /** What to say if a finding rests on the ground. Undefined if the ground is firm. */
  about(ground: Ground): Note | undefined;
  /** What to say even if nothing is denied. */
  readonly note?: Note;
}
