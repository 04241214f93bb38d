// A generated snapshot. At a size of 1 it has Kubernetes' documented limit of 5,000 nodes and 150,000 pods.
import fc from "fast-check";
import type { JsonObject } from "../src/api/json.js";

const NODES = 5000;
const WORKLOADS = 10_000;
const REPLICAS = 15;
const NAMESPACES = 500;
const LIMITS = [{ maxUnavailable: 1 }, { maxUnavailable: "25%" }, { minAvailable: 10 }, { minAvailable: "50%" }];
/** One budget in this many allows nothing, and one pod in this many is not ready. */
const RARELY = 100;

const ZONES = 3;
const [HOSTNAME, ZONE] = ["kubernetes.io/hostname", "topology.kubernetes.io/zone"];

const uid = (kind: number, index: number): string => `00000000-0000-4000-800${kind}-${String(index).padStart(12, "0")}`;

/** The pods ask for about two thirds of the CPU of nodes that have 16. */
function node(index: number, cpu: number): JsonObject {
  const name = `node-${index}`;
  const metadata = { name, labels: { [HOSTNAME]: name, [ZONE]: `zone-${index % ZONES}` } };
  const status = {
    allocatable: { cpu: String(cpu), memory: "64Gi", pods: "110" },
    conditions: [{ type: "Ready", status: "True" }],
  };
  return { apiVersion: "v1", kind: "Node", metadata, status };
}

/** A sixth of the workloads must spread over the zones, and another sixth must keep apart on the nodes. */
function podSpec(index: number, labelSelector: JsonObject): JsonObject {
  const requests = { cpu: `${100 + 50 * (index % 11)}m`, memory: `${128 * (1 + (index % 7))}Mi` };
  const resources = { requests, limits: { memory: "1Gi" } };
  const spread = { maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable: "DoNotSchedule", labelSelector };
  const podAntiAffinity = {
    requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: HOSTNAME, labelSelector }],
  };
  return {
    containers: [{ name: "app", image: `registry.example.com/app-${index}:1.4.2`, resources }],
    ...(index % 6 === 1 && { topologySpreadConstraints: [spread] }),
    ...(index % 6 === 4 && { affinity: { podAntiAffinity } }),
  };
}

function application(index: number, namespace: string, nextNode: () => number): JsonObject[] {
  const name = `app-${index}`;
  const selector = { matchLabels: { "app.kubernetes.io/name": name } };
  const labels = { ...selector.matchLabels, team: namespace, "pod-template-hash": "5d8f7c9b6" };
  const spec = { replicas: REPLICAS, selector, template: { metadata: { labels }, spec: podSpec(index, selector) } };
  const deployment = { apiVersion: "apps/v1", kind: "Deployment", name, uid: uid(0, index) };
  const replicaSet = { apiVersion: "apps/v1", kind: "ReplicaSet", name: `${name}-5d8f7c9b6`, uid: uid(1, index) };
  const objectOf = ({ apiVersion, kind, ...identity }: typeof deployment, owner?: typeof deployment) => ({
    apiVersion,
    kind,
    metadata: { ...identity, namespace, labels, ownerReferences: owner && [{ ...owner, controller: true }] },
  });
  const pods = Array.from({ length: REPLICAS }, (_, i) => {
    const number = index * REPLICAS + i;
    const conditions = [{ type: "Ready", status: number % RARELY === 1 ? "False" : "True" }];
    return {
      ...objectOf({ apiVersion: "v1", kind: "Pod", name: `${replicaSet.name}-${i}`, uid: uid(2, number) }, replicaSet),
      spec: { ...podSpec(index, selector), nodeName: `node-${nextNode()}` },
      status: { phase: "Running", conditions },
    };
  });
  const limit = index % RARELY === 0 ? { maxUnavailable: 0 } : LIMITS[index % LIMITS.length];
  const budget = objectOf({ apiVersion: "policy/v1", kind: "PodDisruptionBudget", name, uid: uid(3, index) });
  return [
    { ...objectOf(deployment), spec },
    { ...objectOf(replicaSet, deployment), spec },
    { ...budget, spec: { ...limit, selector } },
    ...pods,
  ];
}

/** The snapshot as compact JSON, kind by kind as kubectl prints it. */
export function snapshotText(size: number, cpu = 16): string {
  const [nodes, workloads, namespaces] = [NODES * size, WORKLOADS * size, NAMESPACES * size];
  const places = fc.sample(fc.noBias(fc.nat(nodes - 1)), { seed: 1, numRuns: workloads * REPLICAS });
  const items: JsonObject[] = [
    ...Array.from({ length: nodes }, (_, i) => node(i, cpu)),
    ...Array.from({ length: workloads }, (_, i) =>
      application(i, `team-${i % namespaces}`, () => places.pop() ?? 0),
    ).flat(),
  ];
  const kinds = [...new Set(items.map(({ kind }) => kind))];
  const sorted = kinds.flatMap((kind) => items.filter((item) => item.kind === kind));
  return JSON.stringify({ apiVersion: "v1", items: sorted, kind: "List" });
}
