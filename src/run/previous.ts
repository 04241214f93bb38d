// The manifests as they were. A fault in them must not fail the change that repairs it, nor pass in silence.
import type { Manifest } from "../api/manifest.js";
import { hasCode, note } from "../api/notes/catalogue.js";
import type { Note } from "../api/result.js";
import { counted, firstFew } from "../api/text.js";
import { sourceOf } from "../manifest/source.js";
import { findInputs } from "../sources/find.js";
import { typeAt } from "../sources/host.js";
import type { Input } from "../sources/input.js";
import { allManifestsIn } from "../sources/manifests.js";
import { aside, type Reading } from "../sources/reading.js";
import { skippingSnapshots } from "../sources/snapshots.js";

const NAMED_REMOVALS = 3;

/** What the base branch skips, or has not rendered, is no news. */
export async function readPrevious(
  paths: readonly string[],
  exclude: readonly string[] | undefined,
  reading: Reading,
): Promise<{ inputs: Input[]; manifests: Manifest[] }> {
  const { host, log } = reading;
  const own = aside(reading);
  const missing = paths.filter((path) => path !== "-" && typeAt(host, path) === undefined);
  const found = await findInputs(
    paths.filter((path) => !missing.includes(path)),
    { exclude },
    own,
  );
  const inputs = skippingSnapshots(found, own);
  const manifests = allManifestsIn(inputs, own);

  const empty = own.log.notes.filter(hasCode("path-empty")).map(({ message }) => message);
  for (const fact of [...missing.map((path) => `There is no ${path}.`), ...empty]) {
    log.note(
      note("previous-missing", `${fact} As --previous it was taken to be an empty base, in which every object is new.`),
    );
  }
  for (const { message, source } of own.log.errors) {
    log.note(
      note(
        "previous-unreadable",
        `A part of --previous cannot be read, so what it holds was judged as new: ${message}`,
        source,
      ),
    );
  }
  return { inputs, manifests };
}

/** `remedy` says why they were not judged, or how to have them judged. */
export function removalsNote(removed: readonly Manifest[], remedy: string): Note {
  const names = firstFew(removed, ({ kind, metadata }) => `${kind} "${metadata?.name}"`, NAMED_REMOVALS);
  const message = `The input lacks ${counted(removed.length, "earlier object")}, whose removal was not judged: ${names}. ${remedy}`;
  return note("removals-not-judged", message, removed[0] && sourceOf(removed[0]));
}
