import { type ClusterApi, RefusedError } from "../run/remote/cluster-api.js";
import type { Client } from "./client.js";
import { apiVersionsOf, gatesOf, pathOf, releaseOf, resourcesOf, rootPath } from "./discovery.js";
import { ApiError, hasStatus } from "./errors.js";
import { pagesOf } from "./pages.js";

function refuse(error: unknown): never {
  throw error instanceof ApiError ? new RefusedError(error.message, { cause: error }) : error;
}

/** Reads a server, with GETs alone. */
export function clusterApi(client: Client, namespace?: string): ClusterApi {
  return {
    title: "the cluster",
    namespace,
    version: () => releaseOf(client),
    gates: () => gatesOf(client),
    apiVersions: () => apiVersionsOf(client),
    resources: (apiVersion) => resourcesOf(client, apiVersion).catch(refuse),
    openApi: (apiVersion) =>
      client
        .send({ method: "GET", path: `/openapi/v3${rootPath(apiVersion)}` })
        // A server need not publish it, and kadmit's own schemas then stand in.
        .catch((error) => (hasStatus(error, 404) ? undefined : refuse(error))),
    get: (served, namespace, name) => client.find(pathOf(served, { namespace, name })).catch(refuse),

    async *pages(served, { namespace, fieldSelector }) {
      const { apiVersion, kind } = served;
      try {
        for await (const items of pagesOf(client, pathOf(served, { namespace }), fieldSelector)) {
          // The items of a built-in list do not name their kind.
          yield items.map((item) => ({ apiVersion, kind, ...item }));
        }
      } catch (error) {
        refuse(error);
      }
    },
  };
}
