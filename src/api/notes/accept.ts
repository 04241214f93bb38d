import type { Note } from "../result.js";
import { closest } from "../suggest.js";
import { UsageError } from "../usage-error.js";
import { NOTES } from "./catalogue.js";

/** Gives the notes, with those of the accepted codes no longer counting as not fully checked. */
export type Accept = (notes: Note[]) => Note[];

/** Throws on a code that the catalogue lacks, which would accept nothing. */
export function accepting(codes: readonly string[] = []): Accept {
  for (const code of codes) {
    if (Object.hasOwn(NOTES, code)) continue;
    const guess = closest(code, Object.keys(NOTES));
    throw new UsageError(`there is no note "${code}" to accept${guess ? `; did you mean ${guess}?` : ""}`);
  }
  if (codes.length === 0) return (notes) => notes;
  return (notes) => notes.map((each) => (codes.includes(each.code) ? { ...each, unchecked: false } : each));
}
