import type { Client } from "./client.js";

/** A kind as one server serves it in one version. */
export interface ServedResource {
  readonly apiVersion: string;
  readonly kind: string;
  /** The plural in URLs. */
  readonly resource: string;
  readonly namespaced: boolean;
  readonly listable?: boolean;
}

export interface Discovery {
  /** Undefined if the server does not serve the kind in that version. */
  find(client: Client, apiVersion: string, kind: string): Promise<ServedResource | undefined>;
}

interface ResourceList {
  readonly resources: readonly { name: string; kind: string; namespaced: boolean; verbs?: string[] }[];
}

/** None if the server does not serve that version. */
export async function resourcesOf(client: Pick<Client, "find">, apiVersion: string): Promise<ServedResource[]> {
  const { resources = [] } = (await client.find<ResourceList>(rootPath(apiVersion))) ?? {};
  return resources
    .filter(({ name }) => !name.includes("/"))
    .map(({ name, kind, namespaced, verbs }) => ({
      apiVersion,
      kind,
      resource: name,
      namespaced,
      listable: verbs?.includes("list"),
    }));
}

/** Remembers what one server serves. A failed look-up is not remembered. */
export function createDiscovery(): Discovery {
  const lists = new Map<string, ServedResource[]>();
  return {
    async find(client, apiVersion, kind) {
      if (!lists.has(apiVersion)) lists.set(apiVersion, await resourcesOf(client, apiVersion));
      return lists.get(apiVersion)?.find((each) => each.kind === kind);
    },
  };
}

/** The URL path of one object. Without a name it is that of a list, which spans all namespaces unless one is given. */
export function pathOf(
  served: ServedResource,
  { namespace, name }: { namespace?: string; name?: string } = {},
): string {
  const scope = served.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${rootPath(served.apiVersion)}${scope}/${served.resource}${name ? `/${encodeURIComponent(name)}` : ""}`;
}

function rootPath(apiVersion: string): string {
  return `${apiVersion.includes("/") ? "/apis" : "/api"}/${apiVersion}`;
}
