// What renderers must know of a release's kinds.
import type { Manifest } from "../../api/manifest.js";
import type { Release } from "../../releases/release.js";
import { type Catalog, createCatalog } from "../../schema/catalog.js";
import { isObject, listAt } from "../../api/json.js";
import { isOn, textAt } from "../fields.js";

const catalogs = new WeakMap<Release, Catalog>();
const apis = new WeakMap<Release, string[]>();

function catalogOf(release: Release): Catalog {
  const catalog = catalogs.get(release) ?? createCatalog(release, []);
  catalogs.set(release, catalog);
  return catalog;
}

/** Each as `group/version` and as `group/version/Kind`, since charts ask in both ways. */
export function builtInApis(release: Release): string[] {
  let known = apis.get(release);
  if (known) return known;
  const catalog = catalogOf(release);
  const served = catalog.kinds().filter(({ apiVersion, kind }) => {
    const availability = catalog.availability(apiVersion, kind);
    return availability.status === "served" && availability.gate === undefined;
  });
  known = [...new Set(served.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]))];
  apis.set(release, known);
  return known;
}

export function apisOf({ spec }: Manifest): string[] {
  return listAt(spec, "versions")
    .filter((version) => isOn(version, "served"))
    .map((version) => `${textAt(spec, "group")}/${textAt(version, "name")}`)
    .flatMap((apiVersion) => [apiVersion, `${apiVersion}/${textAt(spec, "names", "kind")}`]);
}

/** Undefined for a custom kind. */
export function isNamespaced({ apiVersion, kind }: Manifest, release: Release): boolean | undefined {
  return catalogOf(release).find(apiVersion, kind)?.namespaced;
}

/** Helm and Argo CD put an object that names no namespace in their own. The server drops it where there is none. */
export function placeIn(namespace: string, manifest: Manifest, release: Release): void {
  const metadata: unknown = manifest.metadata;
  if (namespace === "" || !isObject(metadata) || metadata.namespace) return;
  if (isNamespaced(manifest, release) ?? !manifest.kind.startsWith("Cluster")) metadata.namespace = namespace;
}
