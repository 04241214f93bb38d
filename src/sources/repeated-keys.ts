import type { Manifest } from "../api/manifest.js";
import { noteWith } from "../api/notes/catalogue.js";
import type { Note } from "../api/result.js";
import { repeatedKeysOf } from "../manifest/source.js";

/** What the manifest's document lost because a map has a key twice. */
export function repeatedKeyNotes(manifest: Manifest): Note[] {
  return repeatedKeysOf(manifest).map(({ key, source, isAtTop }) => {
    const message = isAtTop
      ? `The key "${key}" stands twice at the top of a document, and kubectl keeps only the last. Is a --- missing?`
      : `The key "${key}" stands twice in one map, and kubectl keeps only the last.`;
    return noteWith("repeated-key", message, { unchecked: isAtTop, source });
  });
}
