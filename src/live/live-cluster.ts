import type { LiveCluster } from "../run/remote/cluster-source.js";
import { createClient } from "./client.js";
import { loadConnection } from "./kubeconfig.js";
import { ClusterReader } from "./state/reader.js";

/** The cluster of a kubeconfig's context, found as kubectl finds it. A run sends it only GET requests. */
export function liveCluster({ kubeconfig, context }: { kubeconfig?: string; context?: string } = {}): LiveCluster {
  return {
    async open() {
      const connection = await loadConnection({ kubeconfig, context });
      const source = new ClusterReader(createClient(connection, { exactIntegers: true }));
      return { source, namespace: connection.namespace };
    },
  };
}
