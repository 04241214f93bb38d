import type { Manifest } from "../api/manifest.js";
import type { InputError } from "../api/result.js";
import { MIB } from "../manifest/limits.js";
import { sourceOf } from "../manifest/source.js";
import { type StreamOptions, streamEntries } from "../manifest/stream.js";
import { findInputs, type SourceOptions } from "./find.js";
import type { Input } from "./input.js";
import type { Reading } from "./reading.js";
import { repeatedKeyNotes } from "./repeated-keys.js";
import { encryptionNote, localConfigNote, toolSettings } from "./unrendered.js";

/** A file with more faults than this is something else altogether. */
const MAX_FAULTS = 100;

/** Where every object is kept, the text of a cluster's snapshot would double the memory. */
const KEPT_TEXT = 16 * MIB;

/** One input's manifests, one at a time. Whatever else it holds goes to the log. */
export function* manifestsIn(
  input: Input,
  { log, advice }: Reading,
  options: Omit<StreamOptions, "file"> = {},
): Generator<Manifest> {
  if (input.manifests) return yield* input.manifests;
  const { file, id, origin, patchNote } = input;
  /** Documents that are no manifests, which is a fault only in a file of manifests. */
  const strays: InputError[] = [];
  let isManifestFile = origin !== "found";
  let faults = 0;

  function report(error: InputError): void {
    log.gave(id);
    log.error(error);
  }

  try {
    for (const entry of streamEntries(input.text(), { ...options, file })) {
      if (entry.manifest) {
        const { manifest } = entry;
        const misuse = origin === "built" ? undefined : toolSettings(manifest);
        const note =
          patchNote ??
          (origin === "named" ? undefined : encryptionNote(manifest, advice)) ??
          (origin === "found" && !misuse ? localConfigNote(manifest) : undefined);
        for (const each of repeatedKeyNotes(manifest)) log.note(each);
        if (note) {
          log.gave(id);
          log.note({ ...note, source: sourceOf(manifest) });
        } else if (misuse && origin === "found") log.skip(input);
        else if (misuse) report({ message: `not a manifest: ${misuse}`, source: sourceOf(manifest) });
        else {
          isManifestFile = true;
          log.gave(id);
          yield manifest;
        }
      } else if (patchNote && !entry.unparsed) {
        log.gave(id);
        log.note({ ...patchNote, source: entry.error.source });
      } else if (entry.foreign && !isManifestFile) {
        if (strays.length < MAX_FAULTS) strays.push(entry.error);
      } else if (++faults > MAX_FAULTS) {
        const message = `more than ${MAX_FAULTS} faults, so the rest of the file was not read`;
        report({ message, source: entry.error.source });
        break;
      } else {
        report(entry.error);
      }
    }
  } catch (error) {
    log.gave(id);
    log.unreadable(file, error);
  }
  if (isManifestFile) for (const error of strays) report(error);
  else if (strays.length > 0) log.skip(input);
}

/** Every manifest of the inputs, for a run that needs them all at once. */
export function allManifestsIn(inputs: readonly Input[], reading: Reading): Manifest[] {
  const manifests: Manifest[] = [];
  const progress = () => `Read ${manifests.length} objects`;
  for (const input of inputs) {
    for (const manifest of manifestsIn(input, reading, { keepText: KEPT_TEXT })) {
      manifests.push(manifest);
      reading.host.progress?.(progress);
    }
  }
  return manifests;
}

export async function loadManifests(
  paths: readonly string[],
  options: SourceOptions,
  reading: Reading,
): Promise<Manifest[]> {
  return allManifestsIn(await findInputs(paths, options, reading), reading);
}
