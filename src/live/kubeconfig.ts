import type { RequestOptions } from "node:https";
import { KubeconfigError, NoKubeconfigError } from "./errors.js";
import { fixed } from "./kubeconfig/credentials.js";
import { readKubeconfig } from "./kubeconfig/files.js";
import { type Context, inClusterContext, SERVICE_ACCOUNT_FOLDER } from "./kubeconfig/in-cluster.js";
import type { Section } from "./kubeconfig/section.js";
import { credentialsOf, impersonationOf } from "./kubeconfig/user.js";
import { routeTo } from "./transport/route.js";

export interface KubeconfigChoice {
  /** A path, a list of paths as in `KUBECONFIG`, or a kubeconfig's text. By default, what kubectl would read. */
  readonly kubeconfig?: string;
  readonly context?: string;
}

/** One context of a kubeconfig. Its clients share its sockets and its credentials. */
export interface Connection {
  readonly server: string;
  readonly context: string;
  readonly namespace?: string;
  /** Ask for each request, since credentials expire. */
  authenticate(): Promise<Authenticated>;
}

export interface Authenticated {
  readonly options: RequestOptions;
  /** Call it on a 401. True if another try may get other credentials. */
  discard(): boolean;
}

/** Reads no credential and runs no plugin until the first request. Unlike kubectl, it never falls back to localhost. */
export async function loadConnection(
  choice: KubeconfigChoice = {},
  serviceAccountFolder: string = SERVICE_ACCOUNT_FOLDER,
): Promise<Connection> {
  const context = chooseContext(choice, serviceAccountFolder);
  const url = serverUrl(context.cluster);
  let authenticate: Connection["authenticate"] | undefined;
  return {
    // A login in the URL stays out of messages.
    server: url.origin + url.pathname.replace(/\/+$/, ""),
    context: context.name,
    namespace: context.namespace,
    authenticate: async () => (authenticate ??= authenticator(url, context))(),
  };
}

function chooseContext(choice: KubeconfigChoice, serviceAccountFolder: string): Context {
  const { missingFrom, currentContext, contexts, clusters, users } = readKubeconfig(choice.kubeconfig);
  const name = choice.context || currentContext;
  const entry = name ? contexts.get(name) : undefined;
  const [clusterName, namespace] = [entry?.text("cluster"), entry?.text("namespace")];

  // kubectl also takes the Pod's cluster when a kubeconfig has clusters and names none of them, which is rarely meant.
  const namesNoCluster = entry ? !clusterName : !name && clusters.size === 0;
  const inCluster = namesNoCluster ? inClusterContext(serviceAccountFolder) : undefined;
  if (inCluster) return { ...inCluster, namespace: namespace ?? inCluster.namespace };

  if (missingFrom !== undefined) {
    const problem = `no kubeconfig found at ${missingFrom}`;
    throw choice.kubeconfig
      ? new KubeconfigError(problem)
      : new NoKubeconfigError(`${problem}; set KUBECONFIG or name one`);
  }
  const known = `it has ${[...contexts.keys()].join(", ") || "none"}`;
  if (!name) throw new KubeconfigError(`the kubeconfig has no current context, and none was chosen; ${known}`);
  if (!entry) throw new KubeconfigError(`the kubeconfig has no context "${name}"; ${known}`);
  const cluster = clusters.get(clusterName ?? "");
  if (!cluster?.text("server")) {
    throw new KubeconfigError(`the kubeconfig gives no server URL for the cluster "${clusterName ?? ""}"`);
  }
  return { name, cluster, user: users.get(entry.text("user") ?? ""), namespace };
}

function serverUrl(cluster: Section): URL {
  const server = cluster.text("server") ?? "";
  const url = URL.parse(server.includes("://") ? server : `http://${server}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw cluster.fault("its server is not an http or https URL");
  return url;
}

function authenticator(url: URL, { cluster, user }: Context): Connection["authenticate"] {
  // Like kubectl, send no credentials in the clear.
  const isSecure = url.protocol === "https:";
  const source = isSecure && user ? credentialsOf(user, cluster) : fixed({});
  const headers = {
    ...(user && impersonationOf(user)),
    "accept-encoding": cluster.flag("disable-compression") ? "identity" : "gzip",
  };
  const auth = url.username ? decodeURIComponent(`${url.username}:${url.password}`) : undefined;
  const settings = {
    ca: isSecure ? cluster.pem("certificate-authority") : undefined,
    insecure: cluster.flag("insecure-skip-tls-verify"),
    serverName: cluster.text("tls-server-name"),
    proxyUrl: cluster.text("proxy-url"),
  };
  let route: { cert?: string; options: Promise<RequestOptions> } | undefined;

  return async () => {
    const credentials = await source.current();
    const { authorization, cert, key } = credentials;
    // A socket keeps the certificate that it was opened with.
    if (!route || route.cert !== cert) route = { cert, options: routeTo(url, { ...settings, cert, key }) };
    return {
      options: { ...(await route.options), auth, headers: { ...headers, ...(authorization && { authorization }) } },
      discard: () => source.discard(credentials),
    };
  };
}
