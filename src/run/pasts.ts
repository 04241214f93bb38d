// What is known of each document's object from before the run.
import type { Engine } from "../admission/engine.js";
import type { Past, Sending } from "../admission/sending/sending.js";
import type { Manifest } from "../api/manifest.js";
import type { Snapshot } from "../cluster/snapshot/snapshot.js";
import { namesakes } from "./identity.js";

/** What was there before the run. */
export interface Earlier {
  /** The manifests as they were. */
  readonly previous?: readonly Manifest[];
  /** Objects as a cluster holds them. */
  readonly stored?: readonly Manifest[];
  /** Goes through all that is given as state. For a document with a way of applying that is stored too, and wins. */
  readonly given?: () => Iterable<Manifest>;
}

export interface Pasts {
  /** Asking also records that the input has this object. */
  of(document: Manifest, sending: Sending): Past;
  /** The earlier manifests that nothing has asked for. */
  removed(): Manifest[];
}

export function pastsOf(engine: Engine, { previous = [], stored = [], given }: Earlier, snapshot?: Snapshot): Pasts {
  const [earlierOf, storedOf] = [namesakes(previous, engine), namesakes(stored, engine)];
  let givenOf: typeof storedOf | undefined;
  const kept = new Set<Manifest>();
  return {
    of(document, { apply }) {
      const earlier = earlierOf(document);
      if (earlier) kept.add(earlier);
      const named = apply && (givenOf ??= namesakes(given?.() ?? [], engine))(document);
      return { earlier, stored: named ?? storedOf(document) ?? snapshot?.storedOf([document], engine.namespace)[0] };
    },
    removed: () => previous.filter((manifest) => earlierOf(manifest) === manifest && !kept.has(manifest)),
  };
}
