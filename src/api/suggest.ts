import { distance } from "fastest-levenshtein";

/** The candidate that `word` is most likely a misspelling of, if any is near enough. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = (typed.length <= 2 ? 0 : typed.length <= 4 ? 1 : 2) + 1;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    if (Math.abs(known.length - typed.length) >= least) continue;
    const edits = distance(typed, known);
    // Two swapped letters are one slip of the hand, though they take two edits.
    const slips = edits === 2 && sortedLetters(typed) === sortedLetters(known) ? 1 : edits;
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

const sortedLetters = (word: string): string => word.split("").sort().join("");
