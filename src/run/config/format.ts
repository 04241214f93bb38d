// kadmit.yaml. Its reader and schemas/config.json both follow from these tables.
import type { JsonObject } from "../../api/json.js";

export const CONFIG_FILE = "kadmit.yaml";

export interface Field {
  /** A path starts at the file's folder. */
  readonly type: "text" | "texts" | "path" | "paths" | "switch" | "version" | "gates" | "accepted";
  readonly description: string;
}

/** Each is the setting of the same name, for all clusters or for one. */
export const CLUSTER_FIELDS: Readonly<Record<string, Field>> = {
  paths: { type: "paths", description: "What to judge. For one cluster, its entry point." },
  policies: { type: "paths", description: "What the cluster holds already: policies, CRDs, Namespaces, a snapshot." },
  schemas: { type: "paths", description: "Folders of JSON schemas, for the kinds that have no CRD." },
  kubeVersion: { type: "version", description: 'Answer as this release does, such as "1.34".' },
  featureGates: { type: "gates", description: "The gates that the cluster sets." },
  namespace: { type: "text", description: "The namespace of objects that name none." },
  complete: { type: "switch", description: "The input is the whole cluster, so what is missing is refused." },
  enableAdmissionPlugins: { type: "texts", description: "As on the API server." },
  disableAdmissionPlugins: { type: "texts", description: "As on the API server." },
  assumeBindings: { type: "switch", description: "Enforce the policies that have no binding, as if bound with Deny." },
  apply: { type: "text", description: "How manifests are applied where no tool is known: client, server or replace." },
  fieldManager: { type: "text", description: "Who comes to own the fields, as in kubectl." },
  forceConflicts: { type: "switch", description: "With server-side apply, take fields from other managers." },
  accept: { type: "accepted", description: "Notes that do not count as not fully checked, each with the reason." },
};

export const TOP_FIELDS: Readonly<Record<string, Field>> = {
  ...CLUSTER_FIELDS,
  exclude: { type: "texts", description: "Globs of files and folders to leave out." },
  charts: { type: "path", description: "A folder of charts that are already downloaded, as NAME-VERSION.tgz." },
};

/** What runs a program or reaches the network. Whoever opens a pull request can edit the file. */
export const FLAGS_ONLY: Readonly<Record<string, string>> = {
  render: "--render",
  fetch: "--fetch",
  since: "--since",
  kustomize: "-k",
  kustomizeFlags: "--kustomize-flag",
  renderTimeout: "--render-timeout",
  live: "--live",
  kubeconfig: "--kubeconfig",
  context: "--context",
};

export function configSchema(): JsonObject {
  const text = { type: "string", minLength: 1 };
  const closed = (properties: JsonObject, required?: string[]) => ({
    type: "object",
    required,
    additionalProperties: false,
    properties,
  });
  const types: Record<Field["type"], JsonObject> = {
    text,
    path: text,
    texts: { type: "array", items: text },
    paths: { type: "array", items: text },
    switch: { type: "boolean" },
    version: { type: ["string", "number"] },
    gates: { type: "object", additionalProperties: { type: "boolean" } },
    accepted: { type: "array", items: closed({ code: text, reason: text }, ["code", "reason"]) },
  };
  const propertiesOf = (fields: Readonly<Record<string, Field>>): JsonObject =>
    Object.fromEntries(
      Object.entries(fields).map(([name, { type, description }]) => [name, { description, ...types[type] }]),
    );
  const clusters = {
    description: "Settings for single clusters, by name. Those that have no paths are found by convention.",
    type: "object",
    additionalProperties: { ...closed(propertiesOf(CLUSTER_FIELDS)), type: ["object", "null"] },
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: CONFIG_FILE,
    ...closed(
      { apiVersion: { const: "kadmit/v1" }, kind: { const: "Config" }, ...propertiesOf(TOP_FIELDS), clusters },
      ["apiVersion", "kind"],
    ),
  };
}
