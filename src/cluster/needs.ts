// What is read of a cluster is declared by whoever reads it. What a run keeps in memory and what it fetches follow.
import type { Manifest } from "../api/manifest.js";

/** Objects that a plugin, a policy or a drain reads. A running cluster is asked for those in the requests' namespaces. */
export interface StateNeed {
  /** Such as `PriorityClass.scheduling.k8s.io`. */
  readonly groupKind: string;
  /** The version to fetch, where it matters. */
  readonly version?: string;
  readonly name?: string;
  readonly namespace?: string;
  /** In every namespace, and not only in those of the requests. */
  readonly everywhere?: true;
  /** Only requests about these kinds read it. A workload counts as a Pod too. */
  readonly for?: readonly string[];
  /** Only what exists before the run counts, and not the checked input. */
  readonly existing?: true;
  /** A run means nothing if a cluster refuses to show it. */
  readonly vital?: true;
  /** It is fetched with the vital ones, since it says what else is read, but a run goes on without it. */
  readonly early?: true;
  /** With `EVERY_KIND` for its kind: the versions that the group has. */
  readonly versions?: readonly string[];
}

/** In a `groupKind`, for a group whose kinds are not known beforehand. */
export const EVERY_KIND = "*";

/** What has been found so far, as written. Only kinds that some need names are looked for. */
export interface Known {
  /** The state's objects of a kind, such as `Namespace`. */
  held(kind: string): readonly Manifest[];
  /** The objects of a kind that the run's requests are about. */
  requested(kind: string): readonly Manifest[];
}

/** A function where one object leads to others, as a policy does to its params. It is asked again as more is found. */
export type Reads = readonly StateNeed[] | ((known: Known) => readonly StateNeed[]);

export const NOTHING_KNOWN: Known = { held: () => [], requested: () => [] };

export function needsOf(reads: readonly Reads[], known: Known): StateNeed[] {
  return reads.flatMap((each) => (typeof each === "function" ? each(known) : each));
}

export function kindIn(groupKind: string): string {
  return groupKind.replace(/\..*/, "");
}

export function groupIn(groupKind: string): string {
  return groupKind.slice(kindIn(groupKind).length + 1);
}
