// How many Pods a workload runs, and what each of them takes.
import type { StatefulSet } from "../../api/generated/built-in.js";
import { type Json, valueAt } from "../../api/json.js";
import type { KubeObject, Manifest } from "../../api/manifest.js";

/** Their Pods stay. Those of a Job end, and it waits for room, so they crowd nothing out for good. */
export const LASTING_WORKLOADS: readonly string[] = [
  "Deployment.apps",
  "StatefulSet.apps",
  "DaemonSet.apps",
  "ReplicaSet.apps",
  "ReplicationController",
];

const numberAt = (object: Json, ...steps: string[]): number | undefined => {
  const value = valueAt(object, ...steps);
  return typeof value === "number" ? Math.max(value, 0) : undefined;
};

export const isJob = ({ kind }: Manifest): boolean => kind === "Job" || kind === "CronJob";

/** At one time. How many nodes a DaemonSet runs on, only its status can tell. */
export function replicasOf(workload: KubeObject): number {
  if (workload.kind === "DaemonSet") return numberAt(workload, "status", "desiredNumberScheduled") || 1;
  if (!isJob(workload)) return numberAt(workload, "spec", "replicas") ?? 1;
  if (valueAt(workload, "spec", "suspend") === true) return 0;
  const job = valueAt(workload, "spec", "jobTemplate") ?? workload;
  return Math.min(numberAt(job, "spec", "parallelism") ?? 1, numberAt(job, "spec", "completions") ?? Infinity);
}

/** A workload that a controller has seen says how many Pods it really has. */
export function runningReplicasOf(workload: KubeObject): number {
  if (numberAt(workload, "status", "observedGeneration") === undefined) return replicasOf(workload);
  return numberAt(workload, "status", workload.kind === "DaemonSet" ? "currentNumberScheduled" : "replicas") ?? 0;
}

/** The claims that a StatefulSet makes for one of its replicas. */
export function claimsOf(workload: KubeObject, replica: number): Manifest[] {
  if (workload.kind !== "StatefulSet") return [];
  const { metadata, spec } = workload as StatefulSet;
  const suffix = `${metadata.name}-${(spec.ordinals?.start ?? 0) + replica}`;
  return (spec.volumeClaimTemplates ?? []).map((template) => ({
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { ...template.metadata, name: `${template.metadata.name}-${suffix}`, namespace: metadata.namespace },
    spec: template.spec,
  }));
}

/** How far a rolling update may go above and below its replicas. Undefined for any other way to update. */
export function rolloutOf(workload: KubeObject): { surge: number; unavailable: number } | undefined {
  const settings = workload.kind === "Deployment" ? valueAt(workload, "spec", "strategy", "rollingUpdate") : undefined;
  if (settings === undefined) return undefined;
  const scaled = (field: string, round: (share: number) => number): number => {
    const value = valueAt(settings, field);
    return (
      (typeof value === "string" ? round((Number.parseInt(value, 10) * replicasOf(workload)) / 100) : Number(value)) ||
      0
    );
  };
  return { surge: scaled("maxSurge", Math.ceil), unavailable: scaled("maxUnavailable", Math.floor) };
}
