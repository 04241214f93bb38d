import type { JsonObject } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import { parseRelease } from "../../src/releases/release.js";
import { type Catalog, createCatalog } from "../../src/schema/catalog.js";
import { decode } from "../../src/schema/decode.js";
import type { Kind } from "../../src/schema/kind.js";

export function catalogOf(version: string | undefined, ...crds: Manifest[]): Catalog {
  return createCatalog(parseRelease(version), crds);
}

export function kindIn(catalog: Catalog, apiVersion: string, name: string): Kind {
  const kind = catalog.find(apiVersion, name);
  if (kind === undefined) throw new Error(`no ${name} in ${apiVersion}: ${catalog.problems[0]?.message}`);
  return kind;
}

/** Throws on a refusal. */
export function decoded(kind: Kind, fields: JsonObject): KubeObject {
  const result = decode(kind, { apiVersion: kind.apiVersion, kind: kind.kind, ...fields });
  if (result.refusal) throw new Error(result.refusal.message);
  return result.object;
}

export function widgetVersion(name: string, spec: JsonObject, more: JsonObject = {}): JsonObject {
  const openAPIV3Schema = { type: "object", properties: { spec } };
  return { name, served: true, storage: name === "v1", schema: { openAPIV3Schema }, ...more };
}

export function widgetDefinition(...versions: JsonObject[]): Manifest {
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
    spec: { group: "example.com", scope: "Namespaced", names: { kind: "Widget", plural: "widgets" }, versions },
  };
}

/** A custom kind whose `spec` has this schema. */
export function widgetKind(spec: JsonObject, more: JsonObject = {}): Kind {
  return kindIn(catalogOf("1.34", widgetDefinition(widgetVersion("v1", spec, more))), "example.com/v1", "Widget");
}
