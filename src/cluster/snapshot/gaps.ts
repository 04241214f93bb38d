import { groupOf, type Manifest, qualified } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { EVERY_KIND, groupIn, type Known, kindIn, needsOf, type Reads } from "../needs.js";
import type { Snapshot } from "./snapshot.js";

export function unreadableNote(problem: string): Note {
  return note("live-unreadable", `The answers may be wrong, since kadmit could not read ${problem}`);
}

/** What a run in memory lacks of `reads`, and of the stored `checked`. With none of those, any namespace may matter. */
export function gapNotes(
  snapshot: Snapshot,
  reads: readonly Reads[],
  held: Known["held"],
  checked: readonly Manifest[],
  fallback: string,
): Note[] {
  const needs = needsOf(reads, { held, requested: (kind) => checked.filter((each) => each.kind === kind) });
  const namespaces =
    checked.length > 0 ? [...new Set(checked.map(({ metadata }) => metadata?.namespace || fallback))] : [undefined];
  const wanted = [
    ...checked.map(({ apiVersion, kind, metadata }) => ({
      apiVersion,
      kind,
      namespace: metadata?.namespace || fallback,
    })),
    ...needs.flatMap((need) => {
      if (need.versions) {
        return snapshot.head.apis
          .filter(({ apiVersion }) => groupOf(apiVersion) === groupIn(need.groupKind))
          .flatMap(({ apiVersion, kinds = [{ kind: EVERY_KIND }] }) =>
            kinds.map(({ kind }) => ({ apiVersion, kind, namespace: undefined })),
          );
      }
      const kind = kindIn(need.groupKind);
      const api = snapshot.head.apis.find(
        ({ apiVersion, kinds }) =>
          groupOf(apiVersion) === groupIn(need.groupKind) && (kinds?.some((each) => each.kind === kind) ?? true),
      );
      if (!api || need.for?.length === 0) return [];
      return (need.namespace || need.everywhere ? [need.namespace] : namespaces).map((namespace) => ({
        apiVersion: api.apiVersion,
        kind,
        namespace,
      }));
    }),
  ];
  const problems = wanted.flatMap(({ apiVersion, kind, namespace }) => {
    const cause = snapshot.gapIn(apiVersion, kind, namespace);
    return cause === undefined ? [] : `${qualified(kind, groupOf(apiVersion))} from the snapshot: ${cause}`;
  });
  return [...new Set(problems)].map(unreadableNote);
}
