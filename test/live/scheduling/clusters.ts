// Small random clusters that can share one control plane. Each has its own namespace, and a taint on all its nodes.
import fc from "fast-check";
import type { JsonObject } from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";
import { HOSTNAME, ZONE } from "../../../src/scheduling/model.js";
import type { Member } from "../../../tools/control-plane/scheduler-lab.js";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";

export const PRIORITY_CLASSES: Manifest[] = Object.entries({ low: -10, high: 100 }).map(([name, value]) => ({
  apiVersion: "scheduling.k8s.io/v1",
  kind: "PriorityClass",
  metadata: { name },
  value,
}));

const oneOf = <const T>(...values: T[]) => fc.noBias(fc.constantFrom(...values));
/** One of the values in one case out of `odds`. */
const rarely = <const T>(odds: number, ...values: T[]) =>
  fc.tuple(fc.noBias(fc.nat(odds - 1)), oneOf(...values)).map(([draw, value]) => (draw === 0 ? value : undefined));

const nodes = fc.record({
  cpu: oneOf(2, 3, 4, 4),
  memory: oneOf(4, 6, 8),
  pods: oneOf(4, 110, 110, 110),
  zone: oneOf("a", "a", "b", "b", "c", undefined),
  disk: oneOf("ssd", "ssd", "hdd"),
  gpus: rarely(3, 1, 2),
  taint: rarely(6, "NoSchedule", "PreferNoSchedule"),
});

const workloads = fc.record({
  kind: oneOf("ReplicaSet", "ReplicaSet", "Deployment", "StatefulSet"),
  replicas: oneOf(1, 2, 2, 3, 3, 4),
  cpu: oneOf(undefined, 300, 500, 700, 1000, 1500),
  memory: oneOf(undefined, 500, 1000, 2500),
  extra: rarely(4, "init", "sidecar", "gpu", "port"),
  priority: rarely(4, "low", "high"),
  disk: rarely(4, "selector", "required", "preferred"),
  tolerates: oneOf(false, true),
  term: rarely(3, "podAffinity", "podAntiAffinity", "podAntiAffinity"),
  termIsRequired: oneOf(true, true, false),
  /** How many workloads back the term points. */
  termTarget: oneOf(0, 0, 1),
  byZone: oneOf(false, true),
  spread: rarely<JsonObject>(
    3,
    {},
    { maxSkew: 2 },
    { whenUnsatisfiable: "ScheduleAnyway" },
    { nodeTaintsPolicy: "Honor" },
    { minDomains: 3 },
  ),
  volume: oneOf(undefined, "node", "zone"),
  isParallel: oneOf(false, true),
  budget: oneOf<JsonObject | undefined>(
    undefined,
    undefined,
    { maxUnavailable: 1 },
    { maxUnavailable: 1 },
    { minAvailable: "50%" },
  ),
});

const recipes = fc.record({
  nodes: fc.noBias(fc.array(nodes, { minLength: 2, maxLength: 5 })),
  workloads: fc.noBias(fc.array(workloads, { minLength: 2, maxLength: 4 })),
  daemon: rarely(4, 200, 500),
  drained: oneOf(1, 1, 2),
  surge: oneOf(0, 0, 0, 1),
});

type Drawn<T> = T extends fc.Arbitrary<infer Value> ? Value : never;
type NodeRecipe = Drawn<typeof nodes>;
type WorkloadRecipe = Drawn<typeof workloads>;

function nodeOf({ cpu, memory, pods, zone, disk, gpus, taint }: NodeRecipe, name: string, cluster: string): Manifest {
  const room = { cpu: String(cpu), memory: `${memory}Gi`, pods: String(pods), "example.com/gpu": gpus && String(gpus) };
  const labels = { [HOSTNAME]: name, cluster, disk, ...(zone && { [ZONE]: `${cluster}-${zone}` }) };
  const taints = [
    { key: "cluster", value: cluster, effect: "NoSchedule" },
    ...(taint ? [{ key: "special", effect: taint }] : []),
  ];
  const status = { capacity: room, allocatable: room, conditions: [{ type: "Ready", status: "True" }] };
  return { apiVersion: "v1", kind: "Node", metadata: { name, labels }, spec: { taints }, status };
}

function containerOf(name: string, cpu?: number, memory?: number, limits?: JsonObject): JsonObject {
  return {
    name,
    image: "app:1",
    resources: { requests: { cpu: cpu && `${cpu}m`, memory: memory && `${memory}Mi` }, limits },
  };
}

function podSpecOf(recipe: WorkloadRecipe, index: number, cluster: string): JsonObject {
  const { extra, disk, term, spread } = recipe;
  const selecting = (number: number) => ({ matchLabels: { app: `app-${Math.max(0, number)}` } });
  const [byZone, byOther] = recipe.byZone ? [ZONE, HOSTNAME] : [HOSTNAME, ZONE];
  const podAffinityTerm = { topologyKey: byOther, labelSelector: selecting(index - recipe.termTarget) };
  const onSsd = { matchExpressions: [{ key: "disk", operator: "In", values: ["ssd"] }] };
  const main = containerOf("main", recipe.cpu, recipe.memory, extra === "gpu" ? { "example.com/gpu": "1" } : undefined);
  return {
    containers: [{ ...main, ports: extra === "port" ? [{ containerPort: 80, hostPort: 80 }] : undefined }],
    initContainers:
      extra === "init"
        ? [containerOf("init", 1800)]
        : extra === "sidecar"
          ? [{ ...containerOf("sidecar", 400), restartPolicy: "Always" }]
          : undefined,
    priorityClassName: recipe.priority,
    // Spread would otherwise count the nodes of the other clusters.
    nodeSelector: { cluster, disk: disk === "selector" ? "ssd" : undefined },
    tolerations: [
      { key: "cluster", value: cluster },
      ...(recipe.tolerates ? [{ key: "special", operator: "Exists" }] : []),
    ],
    affinity: {
      ...(disk === "required" && { nodeAffinity: { [REQUIRED]: { nodeSelectorTerms: [onSsd] } } }),
      ...(disk === "preferred" && { nodeAffinity: { [PREFERRED]: [{ weight: 10, preference: onSsd }] } }),
      ...(term && {
        [term]: recipe.termIsRequired
          ? { [REQUIRED]: [podAffinityTerm] }
          : { [PREFERRED]: [{ weight: 50, podAffinityTerm }] },
      }),
    },
    topologySpreadConstraints: spread && [
      {
        maxSkew: 1,
        topologyKey: byZone,
        whenUnsatisfiable: "DoNotSchedule",
        labelSelector: selecting(index),
        ...spread,
      },
    ],
  };
}

/** A claim that is bound already, to a volume that only `node`, or its zone, can reach. */
function volumeOf(claim: string, namespace: string, node: Manifest, key: string): Manifest[] {
  const name = `${namespace}-${claim}`;
  const matchExpressions = [{ key, operator: "In", values: [node.metadata?.labels?.[key] ?? "nowhere"] }];
  const nodeAffinity = { required: { nodeSelectorTerms: [{ matchExpressions }] } };
  const [accessModes, size] = [["ReadWriteOnce"], { storage: "1Gi" }];
  const metadata = { namespace, name: claim, annotations: { "pv.kubernetes.io/bind-completed": "yes" } };
  return [
    {
      apiVersion: "v1",
      kind: "PersistentVolume",
      metadata: { name },
      spec: { accessModes, capacity: size, local: { path: "/data" }, nodeAffinity },
    },
    {
      apiVersion: "v1",
      kind: "PersistentVolumeClaim",
      metadata,
      spec: { accessModes, volumeName: name, resources: { requests: size } },
    },
  ];
}

function applicationOf(recipe: WorkloadRecipe, index: number, namespace: string, all: readonly Manifest[]): Manifest[] {
  const { kind, replicas, budget, volume } = recipe;
  const name = `app-${index}`;
  const [metadata, selector] = [{ namespace, name }, { matchLabels: { app: name } }];
  const template = { metadata: { labels: selector.matchLabels }, spec: podSpecOf(recipe, index, namespace) };
  const hasClaims = kind === "StatefulSet" && volume !== undefined;
  const claim = {
    metadata: { name: "data" },
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  };
  const stateful = kind === "StatefulSet" && {
    serviceName: name,
    podManagementPolicy: recipe.isParallel ? "Parallel" : "OrderedReady",
    volumeClaimTemplates: hasClaims ? [claim] : [],
  };
  return [
    ...Array.from({ length: hasClaims ? replicas : 0 }, (_, i) =>
      volumeOf(`data-${name}-${i}`, namespace, all[i % all.length] as Manifest, volume === "zone" ? ZONE : HOSTNAME),
    ).flat(),
    { apiVersion: "apps/v1", kind, metadata, spec: { replicas, selector, template, ...stateful } },
    ...(budget
      ? [{ apiVersion: "policy/v1", kind: "PodDisruptionBudget", metadata, spec: { selector, ...budget } }]
      : []),
  ];
}

function daemonSetOf(cpu: number, namespace: string): Manifest {
  const labels = { app: "agent" };
  const spec = {
    containers: [containerOf("main", cpu)],
    priorityClassName: "system-node-critical",
    tolerations: [{ key: "cluster", value: namespace }],
  };
  const template = { metadata: { labels }, spec };
  return {
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    metadata: { namespace, name: "agent" },
    spec: { selector: { matchLabels: labels }, template },
  };
}

export function randomMembers(parameters: { seed: number; numRuns: number }): Member[] {
  return fc.sample(recipes, parameters).map((recipe, number) => {
    const name = `cluster-${number}`;
    const own = recipe.nodes.map((node, i) => nodeOf(node, `${name}-${i}`, name));
    return {
      name,
      nodes: own,
      objects: [
        ...(recipe.daemon ? [daemonSetOf(recipe.daemon, name)] : []),
        ...recipe.workloads.flatMap((workload, i) => applicationOf(workload, i, name, own)),
      ],
      drain: own.slice(0, recipe.drained).map(({ metadata }) => metadata?.name ?? ""),
      surge: recipe.surge,
    };
  });
}
