// Every note that kadmit can give. docs/notes.md is generated from this.
import type { Source } from "../manifest.js";
import type { Note } from "../result.js";
import { ADMISSION_NOTES } from "./admission.js";
import { APPLY_NOTES } from "./apply.js";
import { DRAIN_NOTES } from "./drain.js";
import { INPUT_NOTES } from "./input.js";
import { RELEASE_NOTES } from "./releases.js";
import { RUN_NOTES } from "./run.js";

/** What the catalogue says of one code. */
export interface NoteMeaning {
  /** For the manual, in Markdown: when the note is given. */
  readonly when: string;
  /** Whether it counts as not fully checked; or, if that depends, when it does. */
  readonly unchecked: boolean | { readonly if: string };
}

type Catalogue = typeof INPUT_NOTES &
  typeof ADMISSION_NOTES &
  typeof APPLY_NOTES &
  typeof RUN_NOTES &
  typeof RELEASE_NOTES &
  typeof DRAIN_NOTES;

export const NOTES: Catalogue = {
  ...INPUT_NOTES,
  ...ADMISSION_NOTES,
  ...APPLY_NOTES,
  ...RUN_NOTES,
  ...RELEASE_NOTES,
  ...DRAIN_NOTES,
};

/** Under the manual's headings. */
export const NOTES_BY_AREA: Readonly<Record<string, Readonly<Record<string, NoteMeaning>>>> = {
  Input: INPUT_NOTES,
  "A request": ADMISSION_NOTES,
  Applying: APPLY_NOTES,
  "A run": RUN_NOTES,
  "Gates and upgrades": RELEASE_NOTES,
  "A drain": DRAIN_NOTES,
};

export type NoteCode = keyof Catalogue;

/** The codes that always count as not fully checked, or never. */
export type FixedNoteCode = {
  [Code in NoteCode]: Catalogue[Code]["unchecked"] extends boolean ? Code : never;
}[NoteCode];

/** `message` says what happened, and what to supply or do about it. */
export function note(code: FixedNoteCode, message: string, source?: Source): Note {
  return { code, message, unchecked: NOTES[code].unchecked, ...(source && { source }) };
}

/** For a code that only sometimes counts as not fully checked. */
export function noteWith(
  code: Exclude<NoteCode, FixedNoteCode>,
  message: string,
  { unchecked, source }: { unchecked: boolean; source?: Source },
): Note {
  return { code, message, unchecked, ...(source && { source }) };
}

/** A test for notes of these codes. */
export function hasCode(...codes: NoteCode[]): (note: Note) => boolean {
  return ({ code }) => (codes as string[]).includes(code);
}
