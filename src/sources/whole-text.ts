// Manifests are read piece by piece. Any other file is read whole, and so has a limit.
import { MIB } from "../manifest/limits.js";
import { UnreadableError } from "./host.js";

export const MAX_FILE_LENGTH: number = 64 * MIB;
/** All the files that a renderer gets. */
export const MAX_RENDERED_BYTES: number = 256 * MIB;

/** Reads no further than the limit. */
export function wholeText(chunks: Iterable<string>, limit: number = MAX_FILE_LENGTH): string {
  let text = "";
  for (const chunk of chunks) {
    text += chunk;
    if (text.length > limit) throw new UnreadableError(`it is longer than the limit of ${limit / MIB} MiB`);
  }
  return text;
}
