// One request runs through more code than the processor's caches hold. So several take each step together, and each
// policy judges them all before the next one does. What depends on their order waits for its turn.
import type { Manifest } from "../api/manifest.js";
import { UsageError } from "../api/usage-error.js";
import { begin, type Origin, type Underway } from "./admit.js";
import { Chain } from "./chain.js";
import type { Server } from "./request-review.js";

/** The plain CREATE of each document, as far as it can go. One that is left out must start afresh. */
export function headStart(
  server: Server,
  documents: readonly Manifest[],
  originOf: (document: Manifest) => Origin,
): Map<Manifest, Underway> {
  // An observer follows one request at a time.
  if (server.observer) return new Map();
  try {
    const begun = documents.map((object) => begin(server, { object }, originOf(object)));
    const underway = begun.filter((each) => "chain" in each);
    const chains = underway.map(({ chain }) => chain);
    Chain.advance(chains, server.plugins);
    return new Map(underway.filter(({ chain }) => !chain.review.sawRollout).map((each) => [each.subject, each]));
  } catch (error) {
    // It comes again in its own turn, and is then laid at the right document.
    if (error instanceof UsageError) return new Map();
    throw error;
  }
}
