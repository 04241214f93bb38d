// State that nothing reads because its kind or group is misspelt. It must not drop out in silence.
import { groupOf, type Manifest, qualified } from "../api/manifest.js";
import { note } from "../api/notes/catalogue.js";
import type { InputError, Note } from "../api/result.js";
import { closest } from "../api/suggest.js";
import { sourceOf } from "../manifest/source.js";
import type { Catalog } from "../schema/catalog.js";
import { groupIn, kindIn } from "./needs.js";
import { POLICY_KINDS } from "./policy-kinds.js";

/** Gives true once for each type of object in each file, since one example of it says all. */
export function firstOfItsType(): (manifest: Manifest) => boolean {
  const seen = new Set<string>();
  return (manifest) => seen.size < seen.add(`${sourceOf(manifest)?.file} ${manifest.apiVersion} ${manifest.kind}`).size;
}

/** `read` are the kinds that admission always reads. What is wrong with an object of those, its table says. */
export function strangersAmong(
  given: readonly Manifest[],
  catalog: Catalog,
  read: readonly string[],
): { errors: InputError[]; notes: Note[] } {
  const found = { errors: [] as InputError[], notes: [] as Note[] };
  const isFirst = firstOfItsType();
  for (const manifest of given) {
    const { apiVersion, kind } = manifest;
    const answer = catalog.availability(apiVersion, kind);
    if (answer.status !== "unknown" && answer.status !== "custom") continue;
    if (read.includes(qualified(kind, groupOf(apiVersion))) || !isFirst(manifest)) continue;
    const source = sourceOf(manifest);
    const meant = meantBy(manifest, read);
    if (answer.status === "custom") {
      const message = `${kind} (${apiVersion}) was taken for a custom resource, and does nothing. Is it a misspelt ${meant}?`;
      if (meant) found.notes.push(note("kind-not-known", message, source));
    } else if (answer.nearMiss || read.some((each) => isPolicyIn(groupOf(apiVersion), each))) {
      found.errors.push({ message: answer.message, source });
    } else found.notes.push(note("kind-not-known", `This was left out of the state: ${answer.message}`, source));
  }
  return found;
}

function isPolicyIn(group: string, groupKind: string): boolean {
  return groupIn(groupKind) === group && POLICY_KINDS.has(kindIn(groupKind));
}

/** Operators have their own Roles and Namespaces, so only a policy's name is a sign in any group. */
function meantBy({ apiVersion, kind }: Manifest, read: readonly string[]): string | undefined {
  const name = closest(kind, read.map(kindIn));
  const meant = read.find((each) => kindIn(each) === name);
  return meant && (POLICY_KINDS.has(kindIn(meant)) || closest(groupOf(apiVersion), [groupIn(meant)])) && meant;
}
