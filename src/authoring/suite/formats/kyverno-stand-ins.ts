// What a Kyverno test gives in the place of a cluster and a registry.
import { askRegistry, type Lookups } from "../../../admission/other-engines/kyverno/lookups.js";
import { isObject, type Json, valueAt } from "../../../api/json.js";
import type { Manifest } from "../../../api/manifest.js";
import { CelError } from "../../../cel/values.js";
import type { Catalog } from "../../../schema/catalog.js";
import { pluralOf } from "../../../schema/kind.js";
import { fieldsOf } from "./format.js";

/** From a `Context` file. */
export function standInsOf(context: Json | undefined, file: string, catalog: Catalog): Lookups {
  const { resources = [], images = [] } =
    fieldsOf(context, { spec: { resources: ["any"], images: ["any"] } }, file).spec ?? {};
  const objects = resources.filter((each) => typeof valueAt(each, "kind") === "string") as Manifest[];

  function list(apiVersion: string, resource: string, namespace: string): Manifest[] {
    return objects.filter(
      (each) =>
        each.apiVersion === apiVersion &&
        (catalog.find(apiVersion, each.kind)?.resource ?? pluralOf(each.kind)) === resource &&
        (namespace === "" || each.metadata?.namespace === namespace),
    );
  }

  return {
    list,
    get: (apiVersion, resource, namespace, name) =>
      list(apiVersion, resource, namespace).find(({ metadata }) => metadata?.name === name) ??
      new CelError(`failed to get resource: ${resource} "${name}" not found`),
    image: (reference) => images.find((each) => isObject(each) && each.image === reference) ?? askRegistry(),
  };
}

const VALUES = {
  globalValues: { "request.operation": "text" },
  namespaces: [{ metadata: { name: "text", labels: "texts", annotations: "texts" } }],
  namespaceSelector: [{ name: "text", labels: "texts" }],
} as const;

/** The Namespaces and the operation in a test's values. Its other values are for JMESPath. */
export function valuesOf(values: Json | undefined, file: string): { namespaces: Manifest[]; operation?: string } {
  const { globalValues, namespaces = [], namespaceSelector = [] } = fieldsOf(values, VALUES, file);
  const described = new Map(
    [...namespaceSelector, ...namespaces.flatMap(({ metadata }) => metadata ?? [])].map((each) => [each.name, each]),
  );
  return {
    namespaces: [...described.values()].map((metadata) => ({ apiVersion: "v1", kind: "Namespace", metadata })),
    operation: globalValues?.["request.operation"],
  };
}
