import type { Manifest } from "../../api/manifest.js";
import type { InputError } from "../../api/result.js";
import { MIB } from "../../manifest/limits.js";
import { sourceOf } from "../../manifest/source.js";
import { type StreamOptions, streamEntries } from "../../manifest/stream.js";
import type { InputFlags } from "../flags.js";
import { showProgress } from "../output.js";
import { findInputs } from "./find.js";
import type { Input, ReadLog } from "./input.js";
import { encryptionNote, toolSettings } from "./unrendered.js";

/** A file with more faults than this is something else altogether. */
const MAX_FAULTS = 100;

/** Where every object is kept, the text of a cluster's snapshot would double the memory. */
const KEPT_TEXT = 16 * MIB;

/** One input's manifests, one at a time. Whatever else it holds goes to the log. */
export function* manifestsIn(
  input: Input,
  log: ReadLog,
  options: Omit<StreamOptions, "file"> = {},
): Generator<Manifest> {
  const { file, origin, patchNote } = input;
  /** Documents that are no manifests, which is a fault only in a file of manifests. */
  const strays: InputError[] = [];
  let isManifestFile = origin !== "found";
  let faults = 0;
  try {
    for (const entry of streamEntries(input.text(), { ...options, file })) {
      if (entry.manifest) {
        const { manifest } = entry;
        const note = patchNote ?? (origin === "named" ? undefined : encryptionNote(manifest));
        const misuse = toolSettings(manifest);
        if (note) log.note({ ...note, source: sourceOf(manifest) });
        else if (misuse && origin === "found") log.skip(input.id);
        else if (misuse && origin === "named")
          log.error({ message: `not a manifest: ${misuse}`, source: sourceOf(manifest) });
        else {
          isManifestFile = true;
          yield manifest;
        }
      } else if (patchNote && !entry.unparsed) {
        log.note({ ...patchNote, source: entry.error.source });
      } else if (entry.foreign && !isManifestFile) {
        if (strays.length < MAX_FAULTS) strays.push(entry.error);
      } else if (++faults > MAX_FAULTS) {
        log.error({
          message: `more than ${MAX_FAULTS} faults, so the rest of the file was not read`,
          source: entry.error.source,
        });
        break;
      } else {
        log.error(entry.error);
      }
    }
  } catch (error) {
    log.unreadable(file, error);
  }
  if (isManifestFile) for (const error of strays) log.error(error);
  else if (strays.length > 0) log.skip(input.id);
}

/** Every manifest under the paths, for a command that needs them all at once. */
export async function loadManifests(
  paths: readonly string[],
  flags: InputFlags & { noteKustomized?: boolean },
  log: ReadLog,
): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  const progress = () => `Read ${manifests.length} objects`;
  for (const input of await findInputs(paths, flags, log)) {
    if (flags.noteKustomized && input.resultNote)
      log.note({ ...input.resultNote, source: { file: input.file, line: 1 } });
    for (const manifest of manifestsIn(input, log, { keepText: KEPT_TEXT })) {
      manifests.push(manifest);
      showProgress(progress);
    }
  }
  return manifests;
}
