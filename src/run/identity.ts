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

/** Finds a document's namesake among `manifests`, where the last of several copies counts. */
export function namesakes(manifests: Iterable<Manifest>, engine: Engine): (document: Manifest) => Manifest | undefined {
  const identityOf = identifier(engine);
  const byIdentity = new Map<string | undefined, Manifest>();
  for (const manifest of manifests) byIdentity.set(identityOf(manifest), manifest);
  byIdentity.delete(undefined);

  return (document) => (byIdentity.size === 0 ? undefined : byIdentity.get(identityOf(document)));
}
