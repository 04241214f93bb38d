import { isObject, type Json, type JsonObject, valueAt } from "../../api/json.js";
import type { SchemasSpec } from "../../cluster/snapshot/format.js";
import { type ClusterApi, RefusedError } from "../remote/cluster-api.js";

const GVK = "x-kubernetes-group-version-kind";

function entriesOf(map: Json | undefined): [string, Json | undefined][] {
  return Object.entries(isObject(map) ? map : {});
}

/** A path matters only for the kind that it takes. */
function pathsOf(document: JsonObject): Record<string, string> {
  const lines = entriesOf(document.paths).flatMap(([path, operations]) => {
    const [method, operation] = entriesOf(operations).find(([, each]) => valueAt(each, GVK)) ?? [];
    return method && !path.includes("/watch/")
      ? [[path, JSON.stringify({ [method]: { [GVK]: valueAt(operation, GVK) } })]]
      : [];
  });
  return Object.fromEntries(lines);
}

function withoutDescriptions(schema: Json | undefined): string {
  return JSON.stringify(schema, (key, value) =>
    key === "description" && typeof value === "string" ? undefined : value,
  );
}

/** A fiftieth of what the server publishes: all that kadmit reads of it. */
export async function recordSchemas(api: ClusterApi, apiVersions: readonly string[]): Promise<SchemasSpec> {
  const [paths, types, unreadable]: [SchemasSpec["paths"], Map<string, string>, Record<string, string>] = [
    {},
    new Map(),
    {},
  ];
  for (const apiVersion of apiVersions) {
    try {
      const document = await api.openApi(apiVersion);
      if (document) paths[apiVersion] = pathsOf(document);
      for (const [name, schema] of entriesOf(valueAt(document, "components", "schemas"))) {
        if (name.startsWith("io.k8s.") && !types.has(name)) types.set(name, withoutDescriptions(schema));
      }
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      unreadable[apiVersion] = error.message;
    }
  }
  return { paths, types: Object.fromEntries(types), ...(Object.keys(unreadable).length > 0 && { unreadable }) };
}
