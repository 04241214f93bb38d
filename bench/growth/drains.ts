// The dimensions of drain.
import { snapshotText } from "../drain-cluster.js";
import { type Dimension, deployment, object, pod, times } from "./objects.js";

const DRAIN = "drain -f cluster.yaml -o json";
const HOSTNAME = "kubernetes.io/hostname";
const READY = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] };

function node(i: number, pods = 110): object {
  const status = { allocatable: { cpu: "16", memory: "64Gi", pods: String(pods) }, conditions: READY.conditions };
  return object("v1", "Node", `n${i}`, { status }, { labels: { [HOSTNAME]: `n${i}`, pool: `p${i % 4}` } });
}

/** A StatefulSet of one pod, whose volume is on one node. */
function withLocalVolume(name: string, nodeName: string, isRunning: boolean): object[] {
  const nodeSelectorTerms = [{ matchExpressions: [{ key: HOSTNAME, operator: "In", values: [nodeName] }] }];
  const volumes = [{ name: "data", persistentVolumeClaim: { claimName: name } }];
  const ownerReferences = [{ apiVersion: "apps/v1", kind: "StatefulSet", name, uid: name, controller: true }];
  return [
    object("v1", "PersistentVolume", name, {
      spec: { local: { path: "/data" }, nodeAffinity: { required: { nodeSelectorTerms } } },
    }),
    object("v1", "PersistentVolumeClaim", name, { spec: { volumeName: name }, status: { phase: "Bound" } }),
    pod(
      `${name}-0`,
      { volumes, ...(isRunning && { nodeName }) },
      { ownerReferences },
      isRunning ? READY : { phase: "Pending" },
    ),
  ];
}

const localVolumes = (n: number) =>
  times(n, (i) => [node(i), ...times(3, (j) => withLocalVolume(`s${i}-${j}`, `n${i}`, true))]);
const budget = (name: string, selector: object) =>
  object("policy/v1", "PodDisruptionBudget", name, { spec: { selector, maxUnavailable: 1 } });
const guarded = (name: string, replicas: number) => [
  deployment(name, replicas),
  budget(name, { matchLabels: { app: name } }),
];

export const DRAINS: Record<string, Dimension> = {
  "drain: nodes, each alone": { usual: 100, args: DRAIN, files: (n) => ({ "cluster.yaml": snapshotText(n / 5000) }) },
  "drain: nodes of a zone": {
    usual: 100,
    args: `${DRAIN} -l topology.kubernetes.io/zone=zone-0`,
    files: (n) => ({ "cluster.yaml": snapshotText(n / 5000) }),
  },
  "drain: local volumes, each node alone": {
    usual: 200,
    args: DRAIN,
    files: (n) => ({ "cluster.yaml": localVolumes(n) }),
  },
  "drain: local volumes, a pool": {
    usual: 200,
    args: `${DRAIN} -l pool=p0`,
    files: (n) => ({ "cluster.yaml": localVolumes(n) }),
  },
  "drain: pods that wait for a lost node's volume": {
    usual: 200,
    args: DRAIN,
    files: (n) => ({
      "cluster.yaml": [...localVolumes(n), ...times(n, (i) => withLocalVolume(`w${i}`, `lost${i}`, false))],
    }),
  },
  "drain: workloads": {
    usual: 200,
    args: DRAIN,
    files: (n) => ({ "cluster.yaml": times(n, (i) => [node(i), ...guarded(`a${i}`, 10)]) }),
  },
  "drain: one workload's replicas": {
    usual: 1000,
    args: `${DRAIN} -l pool=p0`,
    files: (n) => ({ "cluster.yaml": [...times(n / 5, (i) => node(i)), ...guarded("a", n)] }),
  },
  "drain: overlapping budgets": {
    usual: 500,
    args: DRAIN,
    files: (n) => ({ "cluster.yaml": [budget("all", {}), ...times(n, (i) => guarded(`a${i}`, 2))] }),
  },
};
