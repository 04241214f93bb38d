import fc from "fast-check";
import { expect, test } from "vitest";
import type { Manifest } from "../../src/api/manifest.js";
import { compareDrain } from "../../tools/control-plane/differential.js";
import { seeded, startServer } from "../../tools/control-plane/index.js";
import { createCluster, type DrainReport } from "../../src/index.js";
import { kadmit } from "../cli/kadmit.js";
import { patched, pod } from "../disruption/objects.js";
import { randomClusters } from "../disruption/random-clusters.js";
import { asking, node, running } from "../scheduling/objects.js";

const CLUSTERS_AT_ONCE = 10;

/**
 * When a pod with several budgets changes, the controller recounts just one of them, picked at random. Such a pod can
 * leave only if it skips its budgets, so those that would are moved off the drained node.
 */
function withoutRandomRecounts(objects: Manifest[], kubeVersion: string): Manifest[] {
  const budgets = objects.filter(({ kind }) => kind === "PodDisruptionBudget");
  return objects.map((object) => {
    if (object.kind !== "Pod") return object;
    const counting = budgets.map((budget) => patched(budget, { spec: { minAvailable: 0, maxUnavailable: null } }));
    const alone = createCluster([object, ...counting], { kubeVersion }).drain();
    const isShared = alone.budgets.filter(({ status }) => status.expectedPods > 0).length > 1;
    return isShared && alone.evictions[0]?.code !== 500 ? patched(object, { spec: { nodeName: "node-2" } }) : object;
  });
}

function inNamespace(objects: Manifest[], namespace: string): Manifest[] {
  const own = objects.filter(({ kind }) => kind !== "Node");
  return [
    { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } },
    ...own.map((object) => patched(object, { metadata: { namespace, deletionTimestamp: null } })),
  ];
}

test.for([
  ["1.34", 20],
  ["1.24", 6],
] as const)("budgets and evictions of random clusters are those of Kubernetes %s", async ([version, count]) => {
  const server = await startServer({ version, controllers: ["disruption"], policyFeatures: false });
  try {
    const clusters = fc.sample(randomClusters, seeded(count));
    const codes = new Set<number | undefined>();
    for (let first = 0; first < clusters.length; first += CLUSTERS_AT_ONCE) {
      const setup = clusters
        .slice(first, first + CLUSTERS_AT_ONCE)
        .flatMap((objects, i) => inNamespace(withoutRandomRecounts(objects, version), `cluster-${first + i}`));
      const { differences, recorded } = await compareDrain(server, { setup, drain: ["node-1"] });
      expect(differences).toEqual([]);
      for (const { code } of recorded.answer.evictions) codes.add(code);
    }
    expect([...codes]).toEqual(expect.arrayContaining([undefined, 429]));
  } finally {
    await server.stop();
  }
});

test("--live reads what the scheduler needs, in every namespace", async () => {
  const server = await startServer({
    policyFeatures: false,
    flags: ["--disable-admission-plugins=ServiceAccount,TaintNodesByCondition"],
  });
  try {
    const matchExpressions = [{ key: "kubernetes.io/hostname", operator: "In", values: ["a", "b"] }];
    const [accessModes, size] = [["ReadWriteOnce"], { storage: "1Gi" }];
    const nodeAffinity = { required: { nodeSelectorTerms: [{ matchExpressions }] } };
    const volumes = [{ name: "data", persistentVolumeClaim: { claimName: "data" } }];
    const [owner, ownPod] = running("web", "a", asking(2, { volumes })) as [Manifest, Manifest];
    const { uid } = (await server.create(owner)).metadata;
    const ownerReferences = [{ apiVersion: "apps/v1", kind: "ReplicaSet", name: "web", uid, controller: true }];
    const objects = [
      ...["a", "b", "c"].map((name) => node(name)),
      {
        apiVersion: "v1",
        kind: "PersistentVolume",
        metadata: { name: "data" },
        spec: { accessModes, capacity: size, local: { path: "/data" }, nodeAffinity },
      },
      {
        apiVersion: "v1",
        kind: "PersistentVolumeClaim",
        metadata: { name: "data" },
        spec: { accessModes, volumeName: "data", resources: { requests: size } },
      },
      patched(ownPod, { metadata: { ownerReferences } }),
      pod("neighbour", "b", undefined, { metadata: { namespace: "kube-system" }, spec: asking(3) }),
    ];
    for (const object of objects) await server.create(object);

    const flags = ["--live", "-l", "kubernetes.io/hostname=a", "-o", "json"];
    const { drains, errors }: DrainReport = JSON.parse(
      kadmit(["drain", ...flags], { env: { KUBECONFIG: server.kubeconfig } }).stdout,
    );
    expect(errors).toEqual([]);
    expect(drains[0]?.pending.map(({ message }) => message)).toEqual([
      "0/3 nodes are available: 1 Insufficient cpu, 1 node(s) didn't match PersistentVolume's node affinity, 1 node(s) were unschedulable.",
    ]);
  } finally {
    await server.stop();
  }
});
