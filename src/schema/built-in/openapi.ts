// Reads the OpenAPI v3 documents of a server, for the generator of the built-in data and for a live cluster alike.
import { getKey, type Json, type JsonObject } from "../../api/json.js";
import { apiVersionOf } from "../../api/manifest.js";
import type { FieldDefinition, KindDefinition, StructDefinition, SubresourceKind } from "./definition.js";

type GroupVersionKind = { group: string; version: string; kind: string };

export type OpenApiSchema = {
  $ref?: string;
  allOf?: OpenApiSchema[];
  type?: string;
  format?: string;
  default?: Json;
  required?: string[];
  properties?: Record<string, OpenApiSchema>;
  additionalProperties?: OpenApiSchema;
  items?: OpenApiSchema;
  "x-kubernetes-group-version-kind"?: GroupVersionKind[];
  "x-kubernetes-list-type"?: string;
  "x-kubernetes-list-map-keys"?: string[];
  "x-kubernetes-map-type"?: string;
  "x-kubernetes-patch-strategy"?: string;
  "x-kubernetes-patch-merge-key"?: string;
};

type OpenApiDocument = {
  paths?: Record<string, Record<string, { "x-kubernetes-group-version-kind"?: GroupVersionKind }>>;
  components?: { schemas?: Record<string, OpenApiSchema> };
};

/** What a server publishes of its kinds and their types. */
export interface PublishedApi {
  readonly kinds: readonly KindDefinition[];
  /** By short name. */
  readonly schemas: ReadonlyMap<string, OpenApiSchema>;
}

/** The Go types that read and write JSON in a way of their own. */
const SELF_CODING_TYPES: Readonly<Record<string, string>> = {
  "api.resource.Quantity": "quantity",
  "util.intstr.IntOrString": "int-or-string",
  "meta.v1.Time": "time",
  "meta.v1.MicroTime": "micro-time",
  "meta.v1.FieldsV1": "raw",
  "pkg.runtime.RawExtension": "raw",
  "apiextensions.v1.JSON": "raw",
  "apiextensions.v1.JSONSchemaPropsOrArray": "?apiextensions.v1.JSONSchemaProps",
  "apiextensions.v1.JSONSchemaPropsOrBool": "?apiextensions.v1.JSONSchemaProps",
  "apiextensions.v1.JSONSchemaPropsOrStringArray": "?apiextensions.v1.JSONSchemaProps",
};

/** `core.v1.Pod`, from OpenAPI's `io.k8s.api.core.v1.Pod` or Go's `k8s.io/api/core/v1.Pod`. */
export function shortName(name: string): string {
  return name.split(/[./]/).slice(-3).join(".");
}

/** How a field's `type` refers to the named type. */
export function typeNamed(name: string): string {
  return getKey(SELF_CODING_TYPES, name) ?? name;
}

export function referenceOf(schema: OpenApiSchema | undefined): string | undefined {
  const reference = schema?.$ref ?? schema?.allOf?.[0]?.$ref;
  return reference && shortName(reference);
}

function typeOf(schema: OpenApiSchema, api: PublishedApi): string {
  const name = referenceOf(schema);
  if (name !== undefined) {
    const target = api.schemas.get(name);
    if (typeNamed(name) !== name || target?.type === "object") return typeNamed(name);
    return target ? typeOf(target, api) : "raw";
  }
  if (schema.type === "array") return `[]${typeOf(schema.items ?? {}, api)}`;
  if (schema.additionalProperties) return `{}${typeOf(schema.additionalProperties, api)}`;
  if (schema.type === "string") return schema.format === "byte" ? "bytes" : "string";
  if (schema.type === "integer") return schema.format === "int32" ? "int32" : "int64";
  return schema.type === "boolean" || schema.type === "number" ? schema.type : "raw";
}

/** Where a list has no list type, the server's merging goes by its older patch strategy. */
function mergeOf(list: OpenApiSchema, api: PublishedApi): FieldDefinition["merge"] {
  const patchKey = list["x-kubernetes-patch-merge-key"];
  const patchMerges = list["x-kubernetes-patch-strategy"]?.includes("merge");
  const listType = list["x-kubernetes-list-type"] ?? (patchMerges ? (patchKey ? "map" : "set") : "atomic");
  if (listType !== "map") return listType === "set" ? "set" : undefined;
  const item = api.schemas.get(referenceOf(list.items) ?? "");
  return (list["x-kubernetes-list-map-keys"] ?? [patchKey ?? ""]).map((name) => ({
    name,
    default: item?.properties?.[name]?.default,
  }));
}

function isAtomic(field: OpenApiSchema, api: PublishedApi): boolean {
  const value = field.items ?? field;
  const mapType =
    value["x-kubernetes-map-type"] ?? api.schemas.get(referenceOf(value) ?? "")?.["x-kubernetes-map-type"];
  return mapType === "atomic";
}

/** OpenAPI does not say which zeros vanish. It only hints: a Go value that is no pointer has its zero as `default`. */
function guessEncoding(field: OpenApiSchema, required: boolean, api: PublishedApi): FieldDefinition {
  const type = typeOf(field, api);
  const isValue = /^(\[\]|\{\}|bytes$)/.test(type) || /^(""|0|false|\{\})$/.test(JSON.stringify(field.default) ?? "");
  return isValue ? { type, always: required || undefined } : { type: `*${type}` };
}

/** The name of the struct that a field holds, if it holds one. */
export function structIn({ type }: FieldDefinition): string | undefined {
  return type.includes(".") ? type.replace(/^\W+/, "") : undefined;
}

/** The published struct of that name. A field that `known` has too, with the same struct in it, is encoded as it says. */
export function publishedStruct(
  api: PublishedApi,
  name: string,
  known: StructDefinition | undefined,
): StructDefinition | undefined {
  const schema = api.schemas.get(name);
  if (schema === undefined) return undefined;
  const fields = Object.entries(schema.properties ?? {}).map(([key, field]): [string, FieldDefinition] => {
    const [guessed, kept] = [guessEncoding(field, schema.required?.includes(key) ?? false, api), known?.get(key)];
    const { type, always } = kept && structIn(kept) === structIn(guessed) ? kept : guessed;
    const merge = field.type === "array" ? mergeOf(field, api) : undefined;
    const [patch, patchKey] = [field["x-kubernetes-patch-strategy"], field["x-kubernetes-patch-merge-key"]];
    return [key, { type, always, merge, atomic: isAtomic(field, api) || undefined, patch, patchKey }];
  });
  return new Map(fields);
}

const RESOURCE_PATH =
  /^\/(?:api|apis\/([^/]+))\/([^/]+)\/(?!watch\/)(namespaces\/\{namespace\}\/)?([^/]+)(?:\/\{name\}(?:\/([^/]+))?)?$/;

interface Endpoint {
  readonly collection: string;
  readonly resource: string;
  readonly subresource: string | undefined;
  readonly namespaced: boolean;
  readonly apiVersion: string;
  readonly kind: string;
}

function endpointsOf(document: OpenApiDocument): Endpoint[] {
  return Object.entries(document.paths ?? {}).flatMap(([path, operations]) => {
    const [, group, version, namespace, resource, subresource] = RESOURCE_PATH.exec(path) ?? [];
    const takes = Object.values(operations).find((operation) => operation["x-kubernetes-group-version-kind"]);
    const gvk = takes?.["x-kubernetes-group-version-kind"];
    if (resource === undefined || gvk === undefined) return [];
    const [collection, apiVersion] = [`${group}/${version}/${resource}`, apiVersionOf(gvk.group, gvk.version)];
    return [{ collection, resource, subresource, namespaced: namespace !== undefined, apiVersion, kind: gvk.kind }];
  });
}

export function readPublishedApi(documents: readonly JsonObject[]): PublishedApi {
  const schemas = new Map<string, OpenApiSchema>();
  const typeOfKind = new Map<string, string>();
  for (const document of documents as OpenApiDocument[]) {
    for (const [name, schema] of Object.entries(document.components?.schemas ?? {})) {
      if (!name.startsWith("io.k8s.") || !/\.(api|pkg)\./.test(name)) continue;
      schemas.set(shortName(name), schema);
      for (const { group, version, kind } of schema["x-kubernetes-group-version-kind"] ?? []) {
        typeOfKind.set(`${apiVersionOf(group, version)} ${kind}`, shortName(name));
      }
    }
  }

  const endpoints = (documents as OpenApiDocument[]).flatMap(endpointsOf);
  const kinds = new Map<string, KindDefinition>();
  for (const { apiVersion, kind, collection } of endpoints) {
    const key = `${apiVersion} ${kind}`;
    const own = endpoints.find((each) => each.kind === kind && each.apiVersion === apiVersion && !each.subresource);
    // The options of a CONNECT are published only as query parameters.
    const type = typeOfKind.get(key) ?? (apiVersion === "v1" ? `core.v1.${kind}` : undefined);
    if (type === undefined || kinds.has(key)) continue;
    const related = endpoints.filter((each) => each.collection === (own?.collection ?? collection));
    const subresources: Record<string, SubresourceKind> = {};
    for (const each of own ? related : []) {
      if (each.subresource) subresources[each.subresource] = each.kind === kind ? null : [each.apiVersion, each.kind];
    }
    const namespaced = related.some((each) => each.namespaced);
    kinds.set(key, { apiVersion, kind, resource: own?.resource ?? "", namespaced, type, subresources });
  }
  return { kinds: [...kinds.values()], schemas };
}
