const TOTAL_CHARACTERS = 4096;
const CUT_TO_CHARACTERS = 256;

const length = (text: string): number => Array.from(text).length;
const fitsHeader = (text: string): boolean => text !== "" && !/\p{Cc}/u.test(text);

/**
 * The warnings that reach the client. Equal ones merge, and one with a control character vanishes. If they are too
 * long together, each is cut short, and those that come after the limit has been reached again are lost.
 */
export function deliveredWarnings(raised: readonly string[]): string[] {
  if (raised.length === 0) return [];
  const distinct = [...new Set(raised)];
  let total = 0;
  const overflow = distinct.findIndex((text) => fitsHeader(text) && (total += length(text)) > TOTAL_CHARACTERS);
  if (overflow < 0) return distinct.filter(fitsHeader);

  const delivered: string[] = [];
  total = 0;
  for (const [i, text] of distinct.entries()) {
    if (i > overflow && total >= TOTAL_CHARACTERS) break;
    const cut = Array.from(text).slice(0, CUT_TO_CHARACTERS).join("");
    if (!fitsHeader(cut)) continue;
    delivered.push(cut);
    total += length(cut);
  }
  return delivered;
}
