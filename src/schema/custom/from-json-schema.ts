// Turns a JSON schema of the public CRDs catalog back into the CRD that it was made from, as far as it tells.
import { isObject, type Json, type JsonObject, valueAt } from "../../api/json.js";
import { groupOf, type Manifest, versionOf } from "../../api/manifest.js";

/** Gives a kind's JSON schema, and a way to say that it cannot be used. */
export type SchemaFinder = (
  apiVersion: string,
  kind: string,
) => { readonly schema: JsonObject; reject(reason: string): void } | undefined;

interface Names {
  readonly apiVersion: string;
  readonly kind: string;
  readonly resource: string;
  readonly namespaced: boolean;
}

const ANYTHING = { "x-kubernetes-preserve-unknown-fields": true };
const INT_OR_STRING = { "x-kubernetes-int-or-string": true };

export function definitionFrom(schema: JsonObject, { apiVersion, kind, resource, namespaced }: Names): Manifest {
  const group = groupOf(apiVersion);
  const hasStatus = isObject(schema.properties) && schema.properties.status !== undefined;
  const version = {
    name: versionOf(apiVersion),
    served: true,
    storage: true,
    schema: { openAPIV3Schema: structural({ type: "object", ...schema }) },
    subresources: hasStatus ? { status: {} } : {},
  };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${resource}.${group}` },
    spec: {
      group,
      names: { kind, plural: resource },
      scope: namespaced ? "Namespaced" : "Cluster",
      versions: [version],
    },
  };
}

/** The catalog closes each object and spells out int-or-string. What a CRD cannot say is taken to allow anything. */
function structural(node: Json | undefined): JsonObject {
  if (!isObject(node) || node.$ref !== undefined) return ANYTHING;
  const { type: written, properties, additionalProperties, items, $schema, id, ...rest } = node;
  const alternatives = Array.isArray(rest.oneOf) ? rest.oneOf.map((each) => valueAt(each, "type")) : undefined;
  const types = [written ?? alternatives ?? []].flat();
  const [type, another] = types.filter((each) => each !== "null");
  if (types.toSorted().join() === "integer,string") return INT_OR_STRING;
  const isUntyped = written === undefined && !properties && !rest["x-kubernetes-int-or-string"];
  if (another !== undefined || isUntyped)
    return { ...(rest.default !== undefined && { default: rest.default }), ...ANYTHING };
  const fields = isObject(properties) && Object.entries(properties).map(([name, each]) => [name, structural(each)]);
  return {
    ...rest,
    ...((type ?? fields) && { type: type ?? "object" }),
    ...(types.includes("null") && { nullable: true }),
    ...(fields && { properties: Object.fromEntries(fields) }),
    ...(type === "array" && { items: structural(items) }),
    ...(additionalProperties && (fields ? ANYTHING : { additionalProperties: structural(additionalProperties) })),
  };
}
