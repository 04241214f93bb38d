import { apiVersionOf, groupOf } from "../api/manifest.js";
import type { ServedResource } from "../run/remote/cluster-api.js";
import type { Client } from "./client.js";
import { ApiError, ClusterError } from "./errors.js";

interface GroupList {
  readonly groups?:
    | readonly { name: string; versions?: { version: string }[] | null; preferredVersion?: { version: string } }[]
    | null;
}

interface ResourceList {
  readonly resources?: readonly { name: string; kind: string; namespaced: boolean; verbs?: string[] | null }[] | null;
}

interface VersionInfo {
  readonly gitVersion?: string;
  readonly minor?: string;
  readonly emulationMinor?: string;
}

/** The release that the server behaves as, which under `--emulated-version` is older than its program. */
export async function releaseOf(client: Client): Promise<string> {
  const { gitVersion, minor, emulationMinor } = await client.send<VersionInfo>({ method: "GET", path: "/version" });
  if (!gitVersion)
    throw new ApiError(200, `${client.server} does not give its version; is it a Kubernetes API server?`);
  // Providers write such as "33+".
  const emulated = /^\d+/.exec(emulationMinor || minor || "")?.[0];
  return emulated && !gitVersion.startsWith(`v1.${emulated}.`) ? `v1.${emulated}` : gitVersion;
}

/** Whether each feature gate is on. Undefined where the server's metrics do not say, or we may not read them. */
export async function gatesOf(client: Client): Promise<Record<string, boolean> | undefined> {
  const metrics = await client.text("/metrics").catch((error) => {
    if (error instanceof ClusterError) return "";
    throw error;
  });
  const rows = [...metrics.matchAll(/^kubernetes_feature_enabled\{[^}]*?\bname="(\w+)"[^}]*\} ([01])/gm)];
  return rows.length > 0 ? Object.fromEntries(rows.map(([, name, value]) => [name, value === "1"])) : undefined;
}

/** Every API version that the server lists, each group's preferred one first. Only what is not here is not served. */
export async function apiVersionsOf(client: Client): Promise<string[]> {
  const { groups } = await client.send<GroupList>({ method: "GET", path: "/apis" });
  if (!groups?.length) throw new ApiError(200, `${client.server} lists no API groups; is it a Kubernetes API server?`);
  const named = groups.flatMap(({ name, versions, preferredVersion }) =>
    [preferredVersion, ...(versions ?? [])].flatMap((each) => (each?.version ? apiVersionOf(name, each.version) : [])),
  );
  return [...new Set(["v1", ...named])];
}

/** The kinds of an API version that the server lists. */
export async function resourcesOf(client: Client, apiVersion: string): Promise<ServedResource[]> {
  const { resources } = await client.send<ResourceList>({ method: "GET", path: rootPath(apiVersion) });
  return (resources ?? [])
    .filter(({ name }) => !name.includes("/"))
    .map(({ name, kind, namespaced, verbs }) => ({
      apiVersion,
      kind,
      resource: name,
      namespaced,
      listable: verbs?.includes("list"),
    }));
}

/** A kind in `apiVersion` or, failing that, in another version of its group. Undefined if the server lists none. */
export async function findResource(
  client: Client,
  apiVersion: string,
  kind: string,
): Promise<ServedResource | undefined> {
  const listed = (await apiVersionsOf(client)).filter((each) => groupOf(each) === groupOf(apiVersion));
  for (const each of new Set([...listed.filter((each) => each === apiVersion), ...listed])) {
    const served = (await resourcesOf(client, each)).find((resource) => resource.kind === kind);
    if (served) return served;
  }
  return undefined;
}

/** The URL path of one object. Without a name it is that of a list, which spans all namespaces unless one is given. */
export function pathOf(
  served: ServedResource,
  { namespace, name }: { namespace?: string; name?: string } = {},
): string {
  const scope = served.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${rootPath(served.apiVersion)}${scope}/${served.resource}${name ? `/${encodeURIComponent(name)}` : ""}`;
}

export function rootPath(apiVersion: string): string {
  return `${apiVersion.includes("/") ? "/apis" : "/api"}/${apiVersion}`;
}
