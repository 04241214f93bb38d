import type { Engine } from "../admission/engine.js";
import { valueAt } from "../api/json.js";
import { groupOf, type Manifest } from "../api/manifest.js";

/** Gives a manifest's group, kind, namespace and name as one text; undefined if it has no name. */
export function identifier({ cluster, namespace: fallback }: Engine): (manifest: Manifest) => string | undefined {
  return (manifest) => {
    const { apiVersion, kind } = manifest;
    const name = valueAt(manifest, "metadata", "name");
    if (typeof name !== "string" || name === "") return undefined;
    const isNamespaced = cluster.catalog.find(apiVersion, kind)?.namespaced ?? true;
    const namespace = isNamespaced ? valueAt(manifest, "metadata", "namespace") || fallback : "";
    return `${groupOf(apiVersion)}\n${kind}\n${typeof namespace === "string" ? namespace : ""}\n${name}`;
  };
}

/** Finds what a document was in `previous`, where the last of several copies counts. */
export function earlierVersions(
  previous: Iterable<Manifest>,
  engine: Engine,
): (document: Manifest) => Manifest | undefined {
  const identityOf = identifier(engine);
  const stored = new Map<string | undefined, Manifest>();
  for (const manifest of previous) stored.set(identityOf(manifest), manifest);
  stored.delete(undefined);

  return (document) => (stored.size === 0 ? undefined : stored.get(identityOf(document)));
}
