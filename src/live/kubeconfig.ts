import { statSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import type { KubeConfig } from "@kubernetes/client-node";
import { ClusterError } from "./errors.js";

export interface KubeconfigChoice {
  /** A path, a list of paths as in `KUBECONFIG`, or a kubeconfig's text. By default, what kubectl would read. */
  readonly kubeconfig?: string;
  readonly context?: string;
}

/** One context of a kubeconfig. */
export interface Connection {
  readonly server: string;
  readonly context: string;
  readonly namespace?: string;
  /** TLS settings and credentials. Ask for each request, since a token can expire. */
  requestOptions(): Promise<RequestOptions>;
}

export class KubeconfigError extends ClusterError {
  override readonly name: string = "KubeconfigError";
}

/** Nothing was chosen, and the usual places hold no kubeconfig. */
export class NoKubeconfigError extends KubeconfigError {
  override readonly name: string = "NoKubeconfigError";
}

/** Unlike the library's own default, this never falls back to localhost or to the cluster that it runs in. */
export async function loadConnection(choice: KubeconfigChoice = {}): Promise<Connection> {
  const config = await loadConfig(choice.kubeconfig);
  const context = choice.context || config.getCurrentContext();
  const names = config.getContexts().map(({ name }) => name);
  const known = `it has ${names.length > 0 ? names.join(", ") : "none"}`;
  if (!context) throw new KubeconfigError(`the kubeconfig has no current context, and none was chosen; ${known}`);
  const entry = config.getContextObject(context);
  if (!entry) throw new KubeconfigError(`the kubeconfig has no context "${context}"; ${known}`);

  config.setCurrentContext(context);
  const server = config.getCurrentCluster()?.server;
  if (!server || !URL.canParse(server)) {
    throw new KubeconfigError(`the kubeconfig gives no server URL for the cluster "${entry.cluster}"`);
  }
  async function requestOptions(): Promise<RequestOptions> {
    const options: RequestOptions = {};
    try {
      await config.applyToHTTPSOptions(options);
    } catch (cause) {
      throw new KubeconfigError(`cannot use the context "${context}": ${firstLine(cause)}`, { cause });
    }
    return options;
  }
  return { server, context, namespace: entry.namespace || undefined, requestOptions };
}

async function loadConfig(kubeconfig: string | undefined): Promise<KubeConfig> {
  const isText = kubeconfig !== undefined && /^\s*\{|\n\s*\S/.test(kubeconfig);
  const sources = isText ? [kubeconfig] : existingFiles(kubeconfig?.trim());
  // The import takes most of a second, so only those who reach a cluster pay for it.
  const { KubeConfig } = await import("@kubernetes/client-node");
  const parts = sources.map((source) => {
    const part = new KubeConfig();
    try {
      if (isText) part.loadFromString(source);
      else part.loadFromFile(source);
    } catch (cause) {
      // Later lines of a YAML error quote the file, credentials and all.
      throw new KubeconfigError(`cannot read the kubeconfig${isText ? "" : ` ${source}`}: ${firstLine(cause)}`);
    }
    return part;
  });

  // In kubectl the first file to set something wins. The library's merge takes the last file's current context.
  const merged = new KubeConfig();
  merged.loadFromOptions({
    clusters: parts.flatMap((part) => part.clusters),
    users: parts.flatMap((part) => part.users),
    contexts: parts.flatMap((part) => part.contexts),
    currentContext: parts.find((part) => part.currentContext)?.currentContext ?? "",
  });
  return merged;
}

function existingFiles(chosen: string | undefined): string[] {
  const list = chosen || process.env.KUBECONFIG || join(homedir(), ".kube", "config");
  const paths = list.split(delimiter).filter(Boolean);
  const found = paths.map((path) => resolve(path.replace(/^~(?=[/\\])/, homedir))).filter(hasContent);
  if (found.length > 0) return found;
  const problem = `no kubeconfig found at ${paths.join(" or ")}`;
  throw chosen ? new KubeconfigError(problem) : new NoKubeconfigError(`${problem}; set KUBECONFIG or name one`);
}

/** An empty file counts as none. A pipe has no size to go by. */
function hasContent(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && !(stats.isFile() && stats.size === 0);
}

function firstLine(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\n.*/s, "");
}
