// What a drain reads of a cluster, besides what admission reads for its evictions and replacements.
import { valueAt } from "../api/json.js";
import { groupOf, type Manifest, qualified } from "../api/manifest.js";
import type { Known, Reads, StateNeed } from "../cluster/needs.js";
import type { StorageKind } from "../scheduling/reading/volumes.js";

export type WorkloadKind =
  | "Deployment.apps"
  | "ReplicaSet.apps"
  | "StatefulSet.apps"
  | "ReplicationController"
  | "DaemonSet.apps"
  | "Job.batch"
  | "CronJob.batch";

const VITAL = ["Pod", "PodDisruptionBudget.policy"] as const;
const ALWAYS = ["Node", "Namespace", "PriorityClass.scheduling.k8s.io", "RuntimeClass.node.k8s.io"] as const;
const FOR_CLAIMS: Readonly<Record<StorageKind, true>> = {
  PersistentVolumeClaim: true,
  PersistentVolume: true,
  "StorageClass.storage.k8s.io": true,
  "CSINode.storage.k8s.io": true,
};

/** They say how many pods to assume, so they are never asked of a running cluster. */
export type AutoscalerKind = "HorizontalPodAutoscaler.autoscaling" | "ScaledObject.keda.sh";

/** The kinds that a drain may ask for by name. Besides these it reads only the controllers of pods. */
export type DrainKind = (typeof VITAL | typeof ALWAYS)[number] | StorageKind | WorkloadKind | AutoscalerKind;

/** Old references name the group that Deployments and ReplicaSets once had. */
export function groupKindOf({ apiVersion, kind }: Pick<Manifest, "apiVersion" | "kind">): string {
  const group = groupOf(apiVersion);
  return qualified(kind, group === "extensions" ? "apps" : group);
}

function usesClaims({ spec }: Manifest): boolean {
  const volumes = valueAt(spec, "volumes");
  return (
    Array.isArray(volumes) &&
    volumes.some((each) => valueAt(each, "persistentVolumeClaim") ?? valueAt(each, "ephemeral"))
  );
}

function controllerKindsOf(objects: readonly Manifest[]): string[] {
  const references = objects.flatMap(
    ({ metadata }) => metadata?.ownerReferences?.find(({ controller }) => controller) ?? [],
  );
  return [...new Set(references.map(groupKindOf))];
}

/** The scheduler weighs every node and all that runs there, so each kind is read in every namespace. */
export const DRAIN_READS: Reads = ({ held }: Known) => {
  const kinds = [
    ...ALWAYS,
    ...(held("Pod").some(usesClaims) ? Object.keys(FOR_CLAIMS) : []),
    ...controllerKindsOf(held("Pod")),
    ...controllerKindsOf(held("ReplicaSet")).filter((groupKind) => groupKind === "Deployment.apps"),
  ];
  return [
    ...VITAL.map((groupKind): StateNeed => ({ groupKind, everywhere: true, vital: true })),
    ...kinds.map((groupKind): StateNeed => ({ groupKind, everywhere: true })),
  ];
};
