// With no way of applying named: whether one of the two kinds of apply would be refused. Most manifests are cleared
// by one quick look, and only the others are sent again.
import type { Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { hazardsOf } from "../../apply/hazards.js";
import type { Policy } from "../matching/policy-set.js";
import type { RequestReview, Server } from "../request-review.js";
import type { Trial } from "./deliver.js";
import { COMMANDS } from "./sending.js";

const NAMES_BOOKKEEPING = /last-applied|managedFields|fieldManager/;
const READS_ALL_ANNOTATIONS =
  /annotations(?:\.orValue\([^()]*\))?\s*(?:\.\s*(?:all|exists|exists_?[oO]ne|filter|map|size)\b|==|!=|:|\)*\s*$)|size\([^()]*annotations\)/;

type Interest = "none" | "annotations" | "bookkeeping";
const interests = new WeakMap<Policy, Interest>();

function interestOf(policy: Policy): Interest {
  let interest = interests.get(policy);
  if (interest === undefined) {
    const says = (pattern: RegExp) => policy.compiled.all.some(({ source }) => pattern.test(source));
    interest = says(NAMES_BOOKKEEPING) ? "bookkeeping" : says(READS_ALL_ANNOTATIONS) ? "annotations" : "none";
    interests.set(policy, interest);
  }
  return interest;
}

/**
 * Many policies go through all annotations in search of a few. Whether one more bothers them is tried once in a run
 * for each kind, number of annotations and set of such policies, and again only if it did.
 */
const answered = new WeakMap<Server, Set<string>>();

function annotationQuestion({ consulted, kind, operation, object }: RequestReview): string | undefined {
  const readers = consulted.filter((policy) => interestOf(policy) === "annotations");
  if (readers.length === 0) return undefined;
  const count = Object.keys(object?.metadata.annotations ?? {}).length;
  return [kind.groupKind, operation, count, ...readers.map(({ name }) => name)].join(" ");
}

/** `isMerged`: the manifest was laid over an object that differs from it, which each kind of apply does in its own way. */
export function modeNote(
  server: Server,
  review: RequestReview,
  document: Manifest,
  isMerged: boolean,
  trial: Trial,
): Note | undefined {
  const hazards = hazardsOf(review.kind.schema, document);
  const isOpen = isMerged || review.consulted.some((policy) => interestOf(policy) === "bookkeeping");
  const question = annotationQuestion(review);
  const isUntried = question !== undefined && !answered.get(server)?.has(question);
  const client = isOpen || hazards.client || isUntried ? trial({ apply: "client" })?.result : undefined;
  const serverSide = isOpen || hazards.server ? trial({ apply: "server" })?.result : undefined;
  if (isUntried && client?.allowed && review.operation === "CREATE")
    answered.set(server, (answered.get(server) ?? new Set<string>()).add(question));

  const sentences = [
    client?.message && `${COMMANDS.client} (--apply client) would be refused: ${client.message}`,
    serverSide?.message && `${COMMANDS.server} (--apply server) would be refused: ${serverSide.message}`,
  ].filter(Boolean);
  const place = [client, serverSide].flatMap(
    (result) => result?.findings.find(({ action }) => action === "deny")?.source ?? [],
  );
  return sentences.length > 0 ? note("apply-mode-matters", sentences.join("\n"), place[0]) : undefined;
}
