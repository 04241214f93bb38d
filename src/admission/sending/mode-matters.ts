// With no way of applying named: whether one of the two kinds of apply would be refused. Most manifests are cleared
// by one quick look, and only the others are sent again.
import type { Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { hazardsOf } from "../../apply/hazards.js";
import { LAST_APPLIED } from "../../apply/last-applied.js";
import type { Policy } from "../matching/policy-set.js";
import type { RequestReview } from "../request-review.js";
import type { Trial } from "./deliver.js";
import { COMMANDS } from "./sending.js";

const NAMES_BOOKKEEPING = /last-applied|managedFields|fieldManager/;
const READS_ALL_ANNOTATIONS =
  /annotations(?:\.orValue\([^()]*\))?\s*(?:\.\s*(?:all|exists|exists_?[oO]ne|filter|map|size)\b|==|!=|:|\)*\s*$)|size\([^()]*annotations\)/;

/** A guarded search for keys with some prefix, which is how most policies go through annotations. */
const PREFIX_SEARCH =
  /has\(([\w.]+\.annotations)\)\s*&&\s*\1\.exists\(\s*(\w+)\s*,\s*\2\.startsWith\(\s*(["'])([\w./-]+)\3\s*\)\s*\)/g;
/** kubectl adds nothing to these. */
const OTHER_ANNOTATIONS = /(?:[tT]emplate|namespaceObject|params)\.\??metadata\.\??annotations/g;

/** What a policy may notice of kubectl's work. One that reads `some` annotations only sees whether there are any. */
type Interest = "none" | "some" | "all" | "bookkeeping";
const interests = new WeakMap<Policy, Interest>();

function interestOf(policy: Policy): Interest {
  return remembered(interests, policy, () => {
    const sources = policy.compiled.all.map(({ source }) =>
      source
        .replace(PREFIX_SEARCH, (search, _map, _key, _quote, prefix) => (LAST_APPLIED.startsWith(prefix) ? search : ""))
        .replace(OTHER_ANNOTATIONS, ""),
    );
    const says = (pattern: RegExp) => sources.some((source) => pattern.test(source));
    if (says(NAMES_BOOKKEEPING)) return "bookkeeping";
    return says(READS_ALL_ANNOTATIONS) ? "all" : says(/annotations/) ? "some" : "none";
  });
}

/** `isMerged`: the manifest was laid over an object that differs from it, which each kind of apply does in its own way. */
export function modeNote(review: RequestReview, document: Manifest, isMerged: boolean, trial: Trial): Note | undefined {
  const hazards = hazardsOf(review.kind.schema, document);
  const isRead = (interest: Interest) => review.consulted.some((policy) => interestOf(policy) === interest);
  const isOpen = isMerged || isRead("bookkeeping");
  const isFirstAnnotation = Object.keys(document.metadata?.annotations ?? {}).length === 0;
  const seesAnnotation = isRead("all") || (isFirstAnnotation && isRead("some"));
  const client = isOpen || hazards.client || seesAnnotation ? trial({ apply: "client" })?.result : undefined;
  const serverSide = isOpen || hazards.server ? trial({ apply: "server" })?.result : undefined;

  const sentences = [
    client?.message && `${COMMANDS.client} (--apply client) would be refused: ${client.message}`,
    serverSide?.message && `${COMMANDS.server} (--apply server) would be refused: ${serverSide.message}`,
  ].filter(Boolean);
  const place = [client, serverSide].flatMap(
    (result) => result?.findings.find(({ action }) => action === "deny")?.source ?? [],
  );
  return sentences.length > 0 ? note("apply-mode-matters", sentences.join("\n"), place[0]) : undefined;
}
