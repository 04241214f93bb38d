// A drain from a repository's manifests, where no pod is on a node.
import { expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import { createCluster, type Manifest } from "../../src/index.js";
import { budget, drainOf, ownedBy, patched, policy, workload } from "./objects.js";

const web = (replicas?: number) => workload("Deployment", "web", { replicas });
const keepsOne = budget("web", { minAvailable: 1 });

function autoscaler(spec: JsonObject): Manifest {
  const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "web" };
  const metadata = { name: "scaler" };
  return { apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler", metadata, spec: { scaleTargetRef, ...spec } };
}

function expectedPods(objects: Manifest[]): number | undefined {
  return createCluster([...objects, budget("web", { maxUnavailable: 1 })]).drain().budgets[0]?.status.expectedPods;
}

test("a workload runs its declared replicas on one node", () => {
  expect(drainOf([web(3), budget("web", { maxUnavailable: 1 })])).toMatchObject({
    nodes: ["assumed-node"],
    completes: true,
    rounds: 3,
  });
  expect(drainOf([web(), keepsOne]).completes).toBe(false);
});

test("an autoscaler's minimum, and at least one, takes the place of the replicas", () => {
  const keda = { ...autoscaler({ minReplicaCount: 0 }), apiVersion: "keda.sh/v1alpha1", kind: "ScaledObject" };
  const elsewhere = patched(autoscaler({}), { metadata: { namespace: "other" } });
  const scalers = [autoscaler({ minReplicas: 2 }), autoscaler({}), autoscaler({ minReplicas: 0 }), keda, elsewhere];
  expect(scalers.map((scaler) => expectedPods([web(5), scaler]))).toEqual([2, 1, 1, 1, 5]);
  expect(drainOf([web(5), autoscaler({}), keepsOne]).blockers[0]?.fix).toMatch(
    /^raise spec.minReplicas of HorizontalPodAutoscaler scaler to 2,/,
  );
});

test("a Deployment's ReplicaSet adds no pods", () => {
  expect(expectedPods([web(2), patched(workload("ReplicaSet", "web-1", { replicas: 2 }, "web"), ownedBy(web()))])).toBe(
    2,
  );
});

test("a custom workload runs the replicas that its scale subresource reads", () => {
  const version = {
    name: "v1",
    served: true,
    storage: true,
    schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
    subresources: { scale: { specReplicasPath: ".spec.size", statusReplicasPath: ".status.size" } },
  };
  const crd = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "rollouts.example.com" },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Rollout", plural: "rollouts" },
      versions: [version],
    },
  };
  const rollout = { ...workload("Rollout", "web", { size: 3 }), apiVersion: "example.com/v1" };
  expect(drainOf([crd, rollout, keepsOne])).toMatchObject({ completes: true, rounds: 2 });
  expect(drainOf([crd, rollout, keepsOne, ...policy("none", "pods", "false")]).completes).toBe(false);
});

test("the pods of jobs and hooks do not pass for replicas", () => {
  const job = workload("Job", "migrate", {}, "web");
  const metadata = { name: "test", labels: { app: "web" }, annotations: { "helm.sh/hook": "test" } };
  expect(drainOf([web(1), job, { apiVersion: "v1", kind: "Pod", metadata }, keepsOne]).completes).toBe(false);
});

test("a Job's pod stops a budget from being computed, unless it is cleaned up", () => {
  const withJob = (spec: JsonObject) => [
    web(2),
    workload("Job", "migrate", spec, "web"),
    budget("web", { maxUnavailable: 1 }),
  ];
  expect(drainOf(withJob({})).blockers[0]?.code).toBe("budget-not-computable");
  expect(drainOf(withJob({ ttlSecondsAfterFinished: 60 })).completes).toBe(true);
});

test("a budget of a Job's own is tried on its running pods", () => {
  expect(
    drainOf([workload("Job", "web", { parallelism: 2 }), budget("web", { minAvailable: 2 })]).blockers,
  ).toHaveLength(2);
});

test("a budget can select one pod of a StatefulSet by name", () => {
  const selector = { matchLabels: { "statefulset.kubernetes.io/pod-name": "db-1" } };
  const objects = [workload("StatefulSet", "db", { replicas: 3 }), budget("db", { selector, minAvailable: 1 })];
  expect(drainOf(objects).blockers.map(({ pod }) => pod)).toEqual(["default/db-1"]);
});

test("objects that name no namespace are in the one that is given", () => {
  const objects = [patched(web(1), { metadata: { namespace: "shop" } }), keepsOne];
  expect(drainOf(objects, [], { namespace: "shop" }).blockers[0]?.budget).toBe("shop/web");
  expect(createCluster(objects).drain().notes[0]).toMatchObject({ code: "budget-selects-nothing", unchecked: true });
});

test("a drain of as many pods as a cluster can hold, one at a time, is worked through", () => {
  expect(drainOf([web(150_000), budget("web", { maxUnavailable: 1 })]).rounds).toBe(150_000);
});
