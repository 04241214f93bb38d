import { getKey, valueAt } from "../../api/json.js";
import { OMITTED } from "../../cluster/snapshot/format.js";
import type { Snapshot } from "../../cluster/snapshot/snapshot.js";
import { type ClusterApi, type LiveCluster, RefusedError } from "../remote/cluster-api.js";

function refuseFor(cause: string | undefined): void {
  if (cause !== undefined) throw new RefusedError(cause);
}

/** Answers as the server did, refusals included, so that a run on a snapshot is the run of `--live`. */
export function asCluster(snapshot: Snapshot): LiveCluster {
  const { kubeVersion, featureGates, defaultNamespace, apis } = snapshot.head;
  const api: ClusterApi = {
    title: "the snapshot",
    namespace: defaultNamespace,
    version: async () => kubeVersion,
    gates: async () => featureGates,
    apiVersions: async () => apis.map(({ apiVersion }) => apiVersion),
    async resources(apiVersion) {
      const { kinds = [], unreadable } = apis.find((each) => each.apiVersion === apiVersion) ?? {};
      refuseFor(unreadable);
      return kinds.map(({ gaps, ...kind }) => ({ apiVersion, ...kind, isOmitted: gaps?.[0]?.cause === OMITTED }));
    },
    async openApi(apiVersion) {
      refuseFor(getKey(snapshot.schemas.unreadable, apiVersion));
      return snapshot.openApi(apiVersion);
    },
    async get({ apiVersion, kind }, namespace, name) {
      refuseFor(snapshot.gapIn(apiVersion, kind, namespace));
      return snapshot.get(apiVersion, kind, namespace, name);
    },
    async *pages({ apiVersion, kind }, { namespace, fieldSelector }) {
      refuseFor(snapshot.gapIn(apiVersion, kind, namespace));
      const [, field, value] = /^([^=]+)=(.*)$/.exec(fieldSelector?.replace(/\\(.)/g, "$1") ?? "") ?? [];
      yield snapshot
        .list(apiVersion, kind)
        .filter(
          (each) =>
            (!namespace || each.metadata?.namespace === namespace) &&
            (!field || valueAt(each, ...field.split(".")) === value),
        );
    },
  };
  return { open: async () => api };
}
