// Drains many small clusters at once under one real scheduler and the real controllers. This plays the kubelets and the
// node lifecycle controller. It waits for states and never for a time, so a loaded machine only makes it slower.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { groupBy } from "../../src/api/group-by.js";
import { type JsonObject, mergePatch, valueAt } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import { CORDON, HOSTNAME } from "../../src/scheduling/model.js";
import { startDaemon } from "./daemon.js";
import { kubernetesProgram } from "./programs.js";
import { type Server, startServer } from "./server.js";
import { waitFor } from "./wait.js";

/** One of the clusters. Its pods are in the namespace `name`, and its nodes' first taint keeps all other pods away. */
export interface Member {
  readonly name: string;
  readonly nodes: readonly Manifest[];
  readonly objects: readonly Manifest[];
  readonly drain: readonly string[];
  /** Nodes like the first drained one. */
  readonly surge: number;
}

export interface Drained {
  readonly member: Member;
  /** Its own objects, before the drain and after it. */
  readonly before: Manifest[];
  readonly after: Manifest[];
  readonly completes: boolean;
  /** The new pods that have no node, with the scheduler's message as if there were no other cluster. */
  readonly pending: { pod: KubeObject; message: string }[];
}

const CONTROLLERS = ["deployment", "replicaset", "statefulset", "daemonset", "disruption"];
const KINDS = Object.entries({
  Pod: "v1",
  ReplicaSet: "apps/v1",
  StatefulSet: "apps/v1",
  DaemonSet: "apps/v1",
  PodDisruptionBudget: "policy/v1",
  Deployment: "apps/v1",
  Node: "v1",
  PersistentVolumeClaim: "v1",
  PersistentVolume: "v1",
}).map(([kind, apiVersion]) => ({ apiVersion, kind }));
/** The kinds whose state says whether anything is still to happen. */
const MOVING_KINDS = KINDS.slice(0, 5);

const at = (object: Manifest, path: string) => valueAt(object, ...path.split("."));
const conditionOf = (pod: Manifest, type: string) =>
  (at(pod, "status.conditions") as JsonObject[] | undefined)?.find((each) => each.type === type);
const isReady = (pod: Manifest): boolean => conditionOf(pod, "Ready")?.status === "True";
const nodeOf = (pod: Manifest): string => String(at(pod, "spec.nodeName") ?? "");
const pathOf = ({ metadata }: KubeObject): string => `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}`;
const ownerOf = ({ metadata }: KubeObject) => metadata.ownerReferences?.[0];
const uidsOf = (objects: readonly Manifest[]) => new Set(objects.map(({ metadata }) => metadata?.uid));

/** A server that is short of CPU drops connections. Every call here can be repeated, and an object that exists was made. */
function persistent(server: Server): Server {
  function repeated<Args extends unknown[], T>(call: (...args: Args) => Promise<T>) {
    return async (...args: Args): Promise<T> => {
      for (let tries = 1; ; tries++) {
        try {
          return await call(...args);
        } catch (error) {
          if (tries > 1 && String(error).includes("already exists")) return args[0] as T;
          if (tries === 5 || !/ECONNRESET|EPIPE/.test(String((error as NodeJS.ErrnoException).code))) throw error;
        }
      }
    };
  }
  const [call, demand, create] = [repeated(server.call), repeated(server.demand), repeated(server.create)];
  return { ...server, call, demand, create, get: repeated(server.get) } as Server;
}

async function list(server: Server, kinds: readonly Manifest[]): Promise<KubeObject[]> {
  const lists = kinds.map(async (type) => {
    const path = (await server.locate(type)).collection.replace("/namespaces/default", "");
    const { items } = await server.demand<{ items: KubeObject[] }>("GET", path);
    return items.map((item) => ({ ...item, ...type, metadata: { ...item.metadata, managedFields: undefined } }));
  });
  return (await Promise.all(lists)).flat();
}

/** Starts a bound pod, or finishes its deletion. False if there was nothing to do. */
async function playKubelet(server: Server, pod: KubeObject): Promise<boolean> {
  const { uid, deletionTimestamp } = pod.metadata;
  if (nodeOf(pod) === "" || (!deletionTimestamp && isReady(pod))) return false;
  const status = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] };
  if (deletionTimestamp)
    await server.call("DELETE", pathOf(pod), { body: { gracePeriodSeconds: 0, preconditions: { uid } } });
  else await server.call("PATCH", `${pathOf(pod)}/status`, { body: { metadata: { uid }, status } });
  return true;
}

/** Whether the scheduler or the object's controller has done all that it will, given the pods of its namespace. */
function isAtRest(object: KubeObject, pods: readonly KubeObject[]): boolean {
  const own = pods.filter((pod) => ownerOf(pod)?.uid === object.metadata.uid);
  switch (object.kind) {
    case "Pod":
      return (
        nodeOf(object) !== "" ||
        (conditionOf(object, "PodScheduled") !== undefined && !at(object, "status.nominatedNodeName"))
      );
    case "PodDisruptionBudget": {
      const healthy = pods.filter((pod) => pod.metadata.labels?.app === object.metadata.name && isReady(pod));
      const isCounted = Boolean(at(object, "status.expectedPods")) && !at(object, "status.disruptedPods");
      return isCounted && at(object, "status.currentHealthy") === healthy.length;
    }
    case "DaemonSet":
      return (
        Boolean(at(object, "status.observedGeneration")) && at(object, "status.desiredNumberScheduled") === own.length
      );
    case "StatefulSet": {
      const inOrder = Array.from({ length: Number(at(object, "spec.replicas")) }, (_, i) =>
        own.find(({ metadata }) => metadata.name === `${object.metadata.name}-${i}`),
      );
      const waitsForOne =
        at(object, "spec.podManagementPolicy") !== "Parallel" && inOrder.find((pod) => !pod || !isReady(pod));
      return Boolean(waitsForOne) || own.length === inOrder.length;
    }
    default:
      return own.length === at(object, "spec.replicas");
  }
}

/** Lets all the clusters act until they are at rest, and returns their pods. */
async function settle(server: Server, replicaSets: number): Promise<KubeObject[]> {
  let busy: KubeObject | undefined;
  const rest = async () => {
    const pods = await list(server, MOVING_KINDS.slice(0, 1));
    if ((await Promise.all(pods.map((pod) => playKubelet(server, pod)))).includes(true)) return undefined;
    const others = await list(server, MOVING_KINDS.slice(1));
    const byNamespace = groupBy(pods, ({ metadata }) => metadata.namespace);
    busy = [...pods, ...others].find((each) => !isAtRest(each, byNamespace.get(each.metadata.namespace) ?? []));
    return !busy && others.filter(({ kind }) => kind === "ReplicaSet").length === replicaSets && pods;
  };
  return waitFor("the clusters to settle", rest, { seconds: 600, everyMs: 700 }).catch((cause) => {
    throw new Error(`not at rest: ${JSON.stringify(busy)}`, { cause });
  });
}

/** Returns once the scheduler has seen all the nodes and cordons. It says so in refusing a pod that no node tolerates. */
async function schedulerSees(server: Server, nodes: number, cordoned: number): Promise<void> {
  const spec = { containers: [{ name: "main", image: "probe" }] };
  const hasSeen = async () => {
    const probe = await server.create({ apiVersion: "v1", kind: "Pod", metadata: { generateName: "probe-" }, spec });
    const refusal = async () => conditionOf(await server.get(probe), "PodScheduled");
    const message = String((await waitFor("the scheduler", refusal, { seconds: 180, everyMs: 200 })).message);
    await server.demand("DELETE", pathOf(probe));
    return (
      message.startsWith(`0/${nodes} `) &&
      (cordoned === 0 || message.includes(` ${cordoned} node(s) were unschedulable`))
    );
  };
  await waitFor("the scheduler to see the nodes", hasSeen, { seconds: 300 });
}

/** Takes the other clusters' nodes out of a message. Each was refused for its cordon or else for its first taint. */
function withoutOthers(message: string, own: number, others: { cordoned: number; open: number }): string {
  const [, reasons = ""] = /available: (.*?)\.( (no new claims to deallocate, )?preemption:.*)?$/s.exec(message) ?? [];
  const kept = reasons.split(", ").flatMap((entry) => {
    const [, count, reason = ""] = /^(\d+) (.*)$/.exec(entry) ?? [];
    const foreign = reason.endsWith("unschedulable") ? others.cordoned : reason.endsWith("taint(s)") ? others.open : 0;
    return reason.includes("{cluster:") || Number(count) === foreign ? [] : `${Number(count) - foreign} ${reason}`;
  });
  return `0/${own} nodes are available: ${kept.sort().join(", ")}.`;
}

function surgeOf({ name, nodes, surge }: Member): Manifest[] {
  return Array.from({ length: surge }, (_, i) => {
    const own = `${name}-surge-${i}`;
    return mergePatch(nodes[0], { metadata: { name: own, labels: { [HOSTNAME]: own } } }) as Manifest;
  });
}

function objectsOf({ name }: Member, all: readonly KubeObject[]): Manifest[] {
  return all.filter(({ metadata }) => metadata.namespace === name || metadata.name?.startsWith(`${name}-`));
}

async function drainAll(server: Server, members: readonly Member[]): Promise<Drained[]> {
  const total = (count: (member: Member) => number) => members.reduce((sum, member) => sum + count(member), 0);
  const inEach = (work: (member: Member) => Promise<unknown>) => Promise.all(members.map(work));
  const createAll = async (objects: readonly Manifest[]) => {
    for (const object of objects) await server.create(object);
  };
  const replicaSets = total(
    ({ objects }) => objects.filter(({ kind }) => ["ReplicaSet", "Deployment"].includes(kind)).length,
  );

  /** A waiting pod's message dates from its last try, so it is made anew, until no new one finds a node. */
  async function settleAfresh(mayRenew: (pod: KubeObject) => boolean): Promise<KubeObject[]> {
    for (let pods = await settle(server, replicaSets); ; ) {
      const waiting = pods.filter((pod) => nodeOf(pod) === "" && mayRenew(pod));
      const known = uidsOf(pods);
      await Promise.all(waiting.map((pod) => server.call("DELETE", pathOf(pod))));
      pods = await settle(server, replicaSets);
      const stillWaiting = uidsOf(waiting);
      const moved = pods.some(
        (pod) => nodeOf(pod) !== "" && (!known.has(pod.metadata.uid) || stillWaiting.has(pod.metadata.uid)),
      );
      if (!moved) return pods;
    }
  }

  await inEach(({ name, nodes }) => createAll([{ apiVersion: "v1", kind: "Namespace", metadata: { name } }, ...nodes]));
  await schedulerSees(
    server,
    total(({ nodes }) => nodes.length),
    0,
  );
  await inEach(({ objects }) => createAll(objects));
  await settleAfresh(() => true);
  const before = await list(server, KINDS);
  const old = uidsOf(before);

  await inEach(async (member) => {
    for (const node of member.nodes.filter(({ metadata }) => member.drain.includes(metadata?.name ?? ""))) {
      const spec = { unschedulable: true, taints: [...(at(node, "spec.taints") as JsonObject[]), CORDON] };
      await server.demand("PATCH", `/api/v1/nodes/${node.metadata?.name}`, { body: { spec } });
    }
    await createAll(surgeOf(member));
  });
  const [nodeCount, cordoned] = [total(({ nodes, surge }) => nodes.length + surge), total(({ drain }) => drain.length)];
  await schedulerSees(server, nodeCount, cordoned);
  let pods = await settle(server, replicaSets);

  const drained = new Set(members.flatMap(({ drain }) => drain));
  const mustGo = (pod: KubeObject) => drained.has(nodeOf(pod)) && ownerOf(pod)?.kind !== "DaemonSet";
  const evictInOrder = async (own: readonly KubeObject[]): Promise<boolean> => {
    let any = false;
    for (const pod of own) {
      const { namespace, name } = pod.metadata;
      const body = { apiVersion: "policy/v1", kind: "Eviction", metadata: { namespace, name } };
      any = (await server.call("POST", `${pathOf(pod)}/eviction`, { body })).ok || any;
    }
    return any;
  };
  for (let isFresh = false; ; ) {
    const evicted = await Promise.all(
      [...groupBy(pods.filter(mustGo), ({ metadata }) => metadata.namespace).values()].map(evictInOrder),
    );
    if (isFresh && !evicted.includes(true)) break;
    isFresh = !evicted.includes(true);
    pods = await (isFresh ? settleAfresh(({ metadata }) => !old.has(metadata.uid)) : settle(server, replicaSets));
  }

  const after = await list(server, KINDS);
  return members.map((member) => {
    const own = pods.filter(({ metadata }) => metadata.namespace === member.name);
    const size = member.nodes.length + member.surge;
    const otherCordons = cordoned - member.drain.length;
    const others = { cordoned: otherCordons, open: nodeCount - size - otherCordons };
    const pending = own
      .filter((pod) => nodeOf(pod) === "" && !old.has(pod.metadata.uid))
      .map((pod) => ({ pod, message: withoutOthers(String(conditionOf(pod, "PodScheduled")?.message), size, others) }));
    return {
      member,
      before: objectsOf(member, before),
      after: objectsOf(member, after),
      completes: !own.some(mustGo),
      pending,
    };
  });
}

/** Starts a control plane, gives it the `shared` objects and the members, drains each, and stops it again. */
export async function drainUnderScheduler(
  version: string,
  shared: readonly Manifest[],
  members: readonly Member[],
): Promise<Drained[]> {
  const flags = [
    "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition,StorageObjectInUseProtection",
    "--enable-priority-and-fairness=false",
  ];
  const server = await startServer({ version, flags, controllers: CONTROLLERS, policyFeatures: false });
  const folder = await mkdtemp(join(tmpdir(), "kadmit-scheduler-"));
  const config = join(folder, "config.json");
  const settings = {
    apiVersion: "kubescheduler.config.k8s.io/v1",
    kind: "KubeSchedulerConfiguration",
    clientConnection: { kubeconfig: server.kubeconfig, qps: 500, burst: 1000 },
    leaderElection: { leaderElect: false },
    podMaxBackoffSeconds: 1,
  };
  try {
    await writeFile(config, JSON.stringify(settings));
    const scheduler = startDaemon(
      await kubernetesProgram("kube-scheduler", version),
      [`--config=${config}`, "--secure-port=0"],
      folder,
    );
    try {
      for (const object of shared) await server.create(object);
      return await drainAll(persistent(server), members);
    } finally {
      await scheduler.stop();
    }
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}
