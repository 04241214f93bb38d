// What rendering takes from a cluster's state.
import { groupBy } from "../../api/group-by.js";
import { groupKindOf, type Manifest } from "../../api/manifest.js";
import { parseRelease } from "../../releases/release.js";
import type { Input } from "../../sources/input.js";
import { manifestsIn } from "../../sources/manifests.js";
import type { Reading } from "../../sources/reading.js";
import { type Deployed, nameOf } from "../../sources/render/deployed.js";
import type { ClusterFacts } from "../../sources/render/estate.js";
import { takeSnapshot } from "../../sources/snapshots.js";
import type { ClusterSource } from "../remote/cluster-source.js";

/** The state is read again only if a renderer asks for some. */
export function factsOf(kubeVersion: string | undefined, given: readonly Input[], reading: Reading): ClusterFacts {
  const { snapshot, others } = takeSnapshot(given, reading);
  let byKind: Map<string, Manifest[]> | undefined;
  function all(): Manifest[] {
    // A snapshot has a Secret's keys, and not its values.
    const held = snapshot?.objects().filter(({ kind }) => kind !== "Secret") ?? [];
    return [...held, ...others.flatMap((input) => [...manifestsIn(input, reading)])];
  }
  return {
    release: parseRelease(kubeVersion ?? snapshot?.head.kubeVersion),
    given: (groupKind) => (byKind ??= groupBy(all(), groupKindOf)).get(groupKind) ?? [],
  };
}

/** A tool makes a bare Namespace only where there is none. It must not hide the labels of one that exists. */
export async function withoutHeldNamespaces(
  objects: readonly Deployed[],
  facts: ClusterFacts,
  live: ClusterSource | undefined,
): Promise<Deployed[]> {
  const held = new Set<Deployed>();
  for (const object of objects.filter(({ isFallback, handling }) => isFallback && handling?.existing === "kept")) {
    const name = nameOf(object.manifest);
    const known = [...facts.given("Namespace"), ...((await live?.get(object.manifest, undefined, name)) ?? [])];
    if (known.some((each) => nameOf(each) === name)) held.add(object);
  }
  return objects.filter((object) => !held.has(object));
}
