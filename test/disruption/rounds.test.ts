import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt } from "../../src/api/json.js";
import { neverAllowsEviction } from "../../src/disruption/budget-status.js";
import { createCluster, type Manifest } from "../../src/index.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { app, budget, drainOf, patched, pod, policy, UNREADY, workload } from "./objects.js";
import { randomClusters } from "./random-clusters.js";

const names = (timeline: string[][]) =>
  timeline.map((round) => round.map((id) => id.replace("default/", "")).join(" "));
const noteCodes = (objects: Manifest[], nodes: string[] = []) =>
  createCluster(objects)
    .drain(nodes)
    .notes.map(({ code }) => code)
    .filter((code) => code !== "capacity-not-modelled");

test("each round frees what the replacements of the one before allow", () => {
  const objects = [
    ...app("db", "a a a"),
    ...app("web", "a a a a b"),
    budget("db", { maxUnavailable: 1 }),
    budget("web", { minAvailable: 3 }),
  ];
  const { completes, rounds, timeline } = drainOf(objects, ["a"]);
  expect([completes, rounds, names(timeline)]).toEqual([true, 3, ["db-0 web-0 web-1", "db-1 web-2 web-3", "db-2"]]);
});

test("the last round of a blocked drain frees nothing", () => {
  const objects = [...app("db", "a"), ...app("web", "a"), budget("db", { minAvailable: 1 })];
  expect(drainOf(objects, ["a"])).toMatchObject({ completes: false, rounds: 2, timeline: [["default/web-0"], []] });
});

test("with no node named, each is tried on the cluster as it was", () => {
  const objects = [
    { apiVersion: "v1", kind: "Node", metadata: { name: "empty" } },
    ...app("web", "b a"),
    budget("web", { maxUnavailable: 1 }),
  ];
  const { drains, evictions } = createCluster(objects).drain();
  expect(drains.map(({ nodes, rounds }) => `${nodes} ${rounds}`)).toEqual(["a 1", "b 1", "empty 0"]);
  expect(evictions.map(({ name, node, allowed }) => `${name} ${node} ${allowed}`)).toEqual([
    "web-1 a true",
    "web-0 b true",
  ]);
  expect(drainOf(objects, ["a", "b", "a"])).toMatchObject({ nodes: ["a", "b"], rounds: 2 });
});

test("an unready pod's replacement does not become ready", () => {
  const { timeline, blockers } = drainOf([...app("web", "a! a b"), budget("web", { maxUnavailable: 1 })], ["a"]);
  expect([names(timeline), blockers.map(({ pod }) => pod)]).toEqual([["web-0", ""], ["default/web-1"]]);
});

test("a pod in disruptedPods is not counted as healthy", () => {
  const status = { disruptedPods: { "web-2": "2025-01-01T00:00:00Z", gone: "2025-01-01T00:00:00Z" } };
  const report = createCluster([...app("web", "a b b"), patched(budget("web", { minAvailable: 2 }), { status })]).drain(
    ["a"],
  );
  expect(report.budgets[0]?.status).toMatchObject({ currentHealthy: 2, disruptionsAllowed: 0 });
  expect(report.drains[0]?.blockers[0]?.cause).toContain("not healthy: web-2");
});

test("a replacement is made from the owner's template, or from the pod where the owner is not at hand", () => {
  const [owner, ...pods] = app("web", "a a") as [Manifest, ...Manifest[]];
  const rest = [
    ...pods,
    budget("web", { minAvailable: 1 }),
    ...policy("images", "pods", "object.spec.containers[0].image == 'app:2'"),
  ];
  const template = { spec: { containers: [{ name: "app", image: "app:2" }] } };
  expect(drainOf([patched(owner, { spec: { template } }), ...rest], ["a"]).completes).toBe(true);
  expect(drainOf(rest, ["a"]).blockers[0]?.cause).toContain("images says no");
});

test("an owner that a complete input lacks replaces nothing", () => {
  const objects = [...app("web", "a a").slice(1), budget("web", { minAvailable: 1 })];
  expect([drainOf(objects, ["a"]).completes, drainOf(objects, ["a"], { complete: true }).completes]).toEqual([
    true,
    false,
  ]);
});

test("Pod Security can refuse a replacement, which is noted even if the drain finishes", () => {
  const labels = { "pod-security.kubernetes.io/enforce": "restricted" };
  const objects = [{ apiVersion: "v1", kind: "Namespace", metadata: { name: "default", labels } }, ...app("web", "a")];
  const { drains, notes } = createCluster(objects).drain();
  expect(drains[0]?.completes).toBe(true);
  expect(notes[0]).toMatchObject({
    code: "replacement-refused",
    message: expect.stringContaining("violates PodSecurity"),
  });
});

test("notes name the flags that kubectl drain would need", () => {
  const logs = workload("DaemonSet", "logs");
  const scratch = { spec: { volumes: [{ name: "tmp", emptyDir: {} }] } };
  expect(noteCodes([pod("bare", "a")])).toEqual(["needs-force"]);
  expect(noteCodes([pod("web-0", "a", workload("StatefulSet", "web"), scratch)])).toEqual([
    "needs-delete-emptydir-data",
  ]);
  expect(noteCodes([logs, pod("logs-0", "a", logs, scratch)])).toEqual(["needs-ignore-daemonsets"]);
  expect(noteCodes([pod("done", "a", undefined, { ...scratch, status: { phase: "Succeeded" } })])).toEqual([]);
  expect(noteCodes([pod("bare", "b"), ...app("web", "a")], ["a"])).toEqual([]);
});

test("notes say where a snapshot cannot be taken at its word", () => {
  const counts = {
    expectedPods: 2,
    currentHealthy: 2,
    desiredHealthy: 1,
    disruptionsAllowed: 1,
    observedGeneration: 3,
  };
  const reporting = (status: object) =>
    patched(budget("web", { maxUnavailable: 1 }), { metadata: { generation: 3 }, status: { ...counts, ...status } });
  const web = app("web", "a b");
  expect(noteCodes([...web, reporting({})])).toEqual([]);
  expect(noteCodes([...web, reporting({ observedGeneration: 2 })])).toEqual(["status-stale"]);
  expect(noteCodes([...web, reporting({ currentHealthy: 1 })])).toEqual(["status-disagrees"]);
  expect(noteCodes([...web.slice(1), budget("web", { maxUnavailable: 1 })])).toEqual(["owner-missing"]);
  expect(noteCodes([...web, budget("wbe", { maxUnavailable: 1 })])).toEqual(["budget-selects-nothing"]);
  expect(noteCodes([...web, budget("web", { minAvailable: 1 }), budget("web", { minAvailable: 0 })])).toEqual([
    "differing-copies",
  ]);
  expect(noteCodes([...web, patched(web[1] as Manifest, { metadata: { name: "new" }, status: null })])).toEqual([
    "pod-without-status",
  ]);
});

test("a budget that can never allow an eviction is known from its arithmetic alone", () => {
  const always = [{}, { maxUnavailable: 0 }, { maxUnavailable: "0%" }, { minAvailable: "100%" }];
  const withThree = [{ minAvailable: 3 }, { minAvailable: "67%" }];
  const never = [{ minAvailable: 2 }, { minAvailable: "66%" }, { maxUnavailable: "1%" }];
  expect([...always, ...withThree, ...never].filter((spec) => neverAllowsEviction(spec))).toEqual(always);
  expect([...always, ...withThree, ...never].filter((spec) => neverAllowsEviction(spec, 3))).toEqual([
    ...always,
    ...withThree,
  ]);
});

/** The cluster once the pods that were evicted have gone, and their replacements have come up on another node. */
function afterRound(objects: Manifest[], evicted: ReadonlySet<string>): Manifest[] {
  return objects.flatMap((object) => {
    if (object.kind !== "Pod" || !evicted.has(`default/${object.metadata?.name}`)) return object;
    const isFinished = ["Succeeded", "Failed"].includes(String(valueAt(object, "status", "phase")));
    if (isFinished || !object.metadata?.ownerReferences) return [];
    const moved = patched(object, { spec: { nodeName: "elsewhere" } });
    return object.metadata.deletionTimestamp ? patched(moved, UNREADY) : moved;
  });
}

test("a later round is the first round of the cluster that the earlier ones leave", () => {
  let long = 0;
  fc.assert(
    fc.property(randomClusters, (start) => {
      const { timeline } = drainOf(start, ["node-1"]);
      if (timeline.length > 2) long++;
      let objects = start;
      for (const round of timeline) {
        expect(drainOf(objects, ["node-1"]).timeline[0]).toEqual(round);
        objects = afterRound(objects, new Set(round));
      }
    }),
    seeded(100),
  );
  expect(long).toBeGreaterThan(0);
});
