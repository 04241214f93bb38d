import { describe, expect, test } from "vitest";
import { createCluster } from "../../src/index.js";
import { budget, workload } from "../disruption/objects.js";
import { asking, destinations, drained, labelled, node, running } from "./objects.js";

const pool = ["a", "b", "c"].map((name) => node(name, 4, labelled({ pool: "old", zone: name })));
const full = [...pool, node("d", 4), ...running("web", "a a b b c c", asking(2)), budget("web", { maxUnavailable: 1 })];

describe("a selector", () => {
  test.for([
    ["pool=old", "a b c"],
    ["pool == old, zone!=b", "a c"],
    ["zone in (a, c),pool", "a c"],
    ["zone notin (a,b)", "c d"],
    ["!pool", "d"],
  ] as const)("%s drains %s together", ([selector, nodes]) => {
    expect(drained(full, [], { selector }).nodes).toEqual(nodes.split(" "));
  });

  test("that matches no node is an error, and one that is malformed is thrown", () => {
    const cluster = createCluster(full);
    expect(cluster.drain([], { selector: "pool=new" })).toMatchObject({
      drains: [],
      errors: [{ message: expect.stringContaining("pool=new") }],
    });
    for (const selector of ["", "pool=old,", "a b", "a=b=c", "a in (b", "a=$"]) {
      expect(() => cluster.drain([], { selector })).toThrow("is not a label selector");
    }
    expect(() => cluster.drain(["a"], { selector: "pool" })).toThrow("not both");
  });
});

describe("surge", () => {
  test("the smallest that is given works, and one fewer does not", () => {
    const withSurge = (surge: number) => drained(full, [], { selector: "pool=old", surge });
    expect(withSurge(0).smallestSurge).toEqual({ nodes: 2, completes: true, pending: [] });
    expect(withSurge(0).blockers[0]).toMatchObject({
      code: "replacement-pending",
      fix: expect.stringMatching(/^add 2 nodes first \(--surge 2\), or /),
    });
    expect(withSurge(1)).toMatchObject({ completes: false, smallestSurge: { nodes: 2 } });
    expect(withSurge(2)).toMatchObject({ completes: true, pending: [] });
    expect(withSurge(2).smallestSurge).toBeUndefined();
  });

  test("is like each drained node in turn, but healthy", () => {
    const cordoned = node("a", 4, { ...labelled({ zone: "a" }), spec: { unschedulable: true } });
    const zonal = ["a", "b"].flatMap((zone) => running(zone, zone, { nodeSelector: { zone } }));
    expect(
      destinations(drained([cordoned, node("b", 4, labelled({ zone: "b" })), ...zonal], ["a", "b"], { surge: 2 })),
    ).toEqual(["surge-1", "surge-2"]);
  });

  test("is not advised where it cannot help", () => {
    const pinned = running("db", "a", { nodeSelector: { "kubernetes.io/hostname": "a" } });
    const drain = drained([...pool, ...pinned], ["a"]);
    expect([drain.pending.length, drain.smallestSurge]).toEqual([1, undefined]);
  });

  test("needs Nodes, and a whole number", () => {
    expect(createCluster(running("web", "a")).drain(["a"], { surge: 1 }).errors[0]?.message).toContain(
      "needs their Nodes",
    );
    for (const surge of [-1, 1.5, Number.NaN, 1e9])
      expect(() => createCluster(full).drain(["a"], { surge })).toThrow("whole number");
  });
});

describe("Nodes and workloads with no Pods", () => {
  const web = (replicas: number) => workload("Deployment", "web", { replicas, template: { spec: asking(2) } });

  test("are placed first, a DaemonSet's pods on each node that it selects", () => {
    const logs = workload("DaemonSet", "logs", { template: { spec: asking(1, { nodeSelector: { pool: "old" } }) } });
    const { nodes, drains } = createCluster([...pool, node("d"), web(5), logs]).drain();
    expect(nodes.map(({ requested }) => requested.cpu)).toEqual([3000, 3000, 3000, 4000]);
    expect(drains.map(({ pending }) => pending[0]?.count)).toEqual([1, 1, 1, 2]);
  });

  test("say so if they do not fit to begin with", () => {
    const { notes, budgets } = createCluster([node("a"), web(3), budget("web", { minAvailable: 1 })]).drain();
    expect(budgets[0]?.status.currentHealthy).toBe(2);
    expect(notes).toContainEqual(
      expect.objectContaining({ code: "pods-not-placed", message: expect.stringContaining("1 Insufficient cpu") }),
    );
  });
});

test("the report has each node before and after, and each move in order", () => {
  const { nodes, drains } = createCluster([
    node("a"),
    node("b", 3),
    ...running("web", "a a", asking(2)),
    budget("web", { maxUnavailable: 1 }),
  ]).drain(["a"]);
  const requested = (cpu: number, pods: number) => ({ requested: { cpu, memory: 0, pods } });
  expect(nodes).toMatchObject([
    { name: "a", allocatable: { cpu: 4000, memory: 2 ** 33, pods: 110 }, ...requested(4000, 2) },
    requested(0, 0),
  ]);
  expect(drains[0]?.after).toMatchObject([
    { name: "a", cordoned: true, ...requested(0, 0) },
    { name: "b", ...requested(2000, 1) },
  ]);
  expect(drains[0]?.moves).toEqual([
    { pod: "default/web-0", round: 1, from: "a", replacement: "placed", to: "b" },
    { pod: "default/web-1", round: 2, from: "a", replacement: "pending" },
  ]);
});
