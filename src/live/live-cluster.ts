import type { LiveCluster } from "../run/remote/cluster-api.js";
import { createClient } from "./client.js";
import { clusterApi } from "./cluster-api.js";
import { loadConnection } from "./kubeconfig.js";

interface LiveOptions {
  /** A path, a list of paths, or a kubeconfig's text. */
  kubeconfig?: string;
  context?: string;
  /** Called once in a run, when the server has kept it waiting for five seconds. */
  onSlow?: (server: string) => void;
}

/** The cluster of a kubeconfig's context, found as kubectl finds it. A run sends it only GET requests. */
export function liveCluster({ kubeconfig, context, onSlow }: LiveOptions = {}): LiveCluster {
  return {
    async open() {
      const connection = await loadConnection({ kubeconfig, context });
      return clusterApi(createClient(connection, { exactIntegers: true, onSlow }), connection.namespace);
    },
  };
}
