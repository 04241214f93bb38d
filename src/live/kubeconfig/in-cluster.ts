import { existsSync, readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { Section } from "./section.js";

export const SERVICE_ACCOUNT_FOLDER = "/var/run/secrets/kubernetes.io/serviceaccount";

/** A context with its entries looked up. */
export interface Context {
  readonly name: string;
  readonly cluster: Section;
  readonly user?: Section;
  readonly namespace?: string;
}

/** The cluster that this process runs in, as its Pod's ServiceAccount. Undefined outside a Pod. */
export function inClusterContext(folder: string): Context | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE } = process.env;
  const mounted = (name: string) => [join(folder, name)].find((path) => existsSync(path));
  const [tokenFile, namespaceFile] = [mounted("token"), mounted("namespace")];
  if (!host || !port || !tokenFile) return undefined;
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return {
    name: "in-cluster",
    cluster: new Section({ server, "certificate-authority": mounted("ca.crt") }, "the Pod's cluster", folder),
    user: new Section({ tokenFile }, "the Pod's ServiceAccount", folder),
    namespace: POD_NAMESPACE || (namespaceFile && readFileSync(namespaceFile, "utf8").trim()) || undefined,
  };
}
