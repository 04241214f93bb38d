import type { Engine } from "../admission/engine.js";
import { valueAt } from "../api/json.js";
import { groupOf, type Manifest } from "../api/manifest.js";

/** Finds what a document was in `previous`, by group, kind, namespace and name. */
export function earlierVersions(
  previous: Iterable<Manifest>,
  engine: Engine,
  defaultNamespace = "default",
): (document: Manifest) => Manifest | undefined {
  function identityOf(manifest: Manifest): string | undefined {
    const { apiVersion, kind } = manifest;
    const name = valueAt(manifest, "metadata", "name");
    if (typeof name !== "string" || name === "") return undefined;
    const isNamespaced = engine.cluster.catalog.find(apiVersion, kind)?.namespaced ?? true;
    const namespace = isNamespaced ? valueAt(manifest, "metadata", "namespace") || defaultNamespace : "";
    return `${groupOf(apiVersion)}\n${kind}\n${typeof namespace === "string" ? namespace : ""}\n${name}`;
  }

  const stored = new Map<string | undefined, Manifest>();
  for (const manifest of previous) stored.set(identityOf(manifest), manifest);
  stored.delete(undefined);

  return (document) => stored.get(identityOf(document));
}
