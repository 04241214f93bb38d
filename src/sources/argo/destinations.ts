// The clusters that Argo CD knows.
import { distinctBy } from "../../api/group-by.js";
import type { Json } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { compareText, firstFew } from "../../api/text.js";
import { textAt } from "../fields.js";
import { RenderFault } from "../render/failures.js";
import type { Scope } from "../render/scope.js";
import { entriesOf, STAND_IN } from "../render/unknown.js";
import { nameOf } from "../render/deployed.js";

export const LOCAL = { name: "in-cluster", server: "https://kubernetes.default.svc" } as const;

export interface Registered {
  readonly name: string;
  readonly server: string;
  readonly project: string;
  readonly secret: Manifest;
}

export function clustersAmong(secrets: readonly Manifest[]): Registered[] {
  const registered = secrets
    .filter((secret) => textAt(secret, "metadata", "labels", "argocd.argoproj.io/secret-type") === "cluster")
    .map((secret) => {
      const entries = entriesOf(secret);
      const known = (key: string) => (entries.get(key) === STAND_IN ? "" : entries.get(key));
      const name = known("name") || nameOf(secret);
      return { name, server: known("server") || `https://${name}`, project: known("project") ?? "", secret };
    });
  return distinctBy(registered, ({ name }) => name);
}

export function isLocal(server: string): boolean {
  return /^https:\/\/kubernetes\.default(?:\.svc(?:\.cluster\.local)?)?(?::443)?\/?$/.test(server);
}

export function homeNameAmong(secrets: readonly Manifest[]): string | undefined {
  return clustersAmong(secrets).find(({ server }) => isLocal(server))?.name;
}

/** Of two that have one address, the first counts. */
function directoryOf(secrets: readonly Manifest[]): Record<"byName" | "byServer", Map<string, Registered>> {
  const clusters = clustersAmong(secrets).reverse();
  return {
    byName: new Map(clusters.map((each) => [each.name, each])),
    byServer: new Map(clusters.map((each) => [each.server.replace(/\/$/, ""), each])),
  };
}

/** A cluster with no Secret at hand goes by its name or its host. */
export function targetOf(destination: Json | undefined, scope: Scope): string {
  const [name, server] = [textAt(destination, "name"), textAt(destination, "server").replace(/\/$/, "")];
  if (name && server) throw new RenderFault("its destination has both a name and a server, which Argo CD refuses");
  if (!name && !server) throw new RenderFault("its destination has neither a name nor a server");
  if (name === LOCAL.name || isLocal(server)) return scope.target;
  const { byName, byServer } = scope.all("Secret", directoryOf);
  const cluster = name ? byName.get(name) : byServer.get(server);
  if (cluster) return isLocal(cluster.server) ? scope.target : cluster.name;
  scope.waitFor("clusters");
  // A repository that keeps no other cluster's Secret tells nothing of which ones there are.
  if ([...byName.values()].some((each) => !isLocal(each.server))) {
    const known = firstFew([...byName.keys()].sort(compareText), String);
    const message = `The destination ${name || server} is none of the clusters that have a Secret here (${known}), so it was judged as a cluster of its own. If Argo CD knows it, supply its Secret with -p.`;
    scope.note(note("dependency-missing", message));
  }
  return name || server.replace(/^\w+:\/\//, "");
}
