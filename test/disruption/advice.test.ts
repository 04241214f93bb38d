// Advice must go on working, and must say what protection it gives up.
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { BudgetRun } from "../../src/disruption/budget-run.js";
import { type Manifest, readManifests } from "../../src/index.js";
import { asking, drained, labelled, node, running } from "../scheduling/objects.js";
import { app, budget, drainOf, pod, withChanges, workload } from "./objects.js";

const input = (path: string): Manifest[] => [
  ...readManifests(readFileSync(new URL(`inputs/${path}`, import.meta.url), "utf8"), { file: path }),
];

describe("a fix for a budget that selects a Job's pod still works when the Job is done", () => {
  function fixOf(lasting: Manifest[], job: Manifest[], nodes: string[]): string | undefined {
    const [blocker] = drainOf([...lasting, ...job], nodes).blockers;
    const fixed = withChanges(lasting, blocker?.changes ?? []);
    expect([drainOf([...fixed, ...job], nodes).completes, drainOf(fixed, nodes).completes]).toEqual([true, true]);
    return blocker?.fix;
  }
  const migrate = workload("Job", "migrate", {}, "web");

  test("where no label tells the pods apart", () => {
    const fix = fixOf(input("job-in-budget/cluster.yaml"), input("job-in-budget/job.yaml"), ["node-a"]);
    expect(fix).toMatch(
      /^give the pods of Job migrate labels that the selector leaves out .*, or set minAvailable: 1 .*no protection/,
    );
  });

  test("where one does", () => {
    const lasting = [...app("web", "a b"), budget("web", { maxUnavailable: 0 })];
    expect(fixOf(lasting, [migrate, pod("web-job", "c", migrate, labelled({ "job-name": "migrate" }))], ["a"])).toBe(
      'add "!job-name" to the selector (it then no longer protects the pods of Job migrate), and set maxUnavailable: 1',
    );
  });

  test("where the budget counts pods", () => {
    const lasting = [...app("web", "a b"), budget("web", { minAvailable: 3 })];
    expect(fixOf(lasting, [migrate, pod("web-job", "c", migrate)], ["a"])).toMatch(
      /^raise .* to 4, or set minAvailable: 1 /,
    );
  });

  test("in a repository", () => {
    const lasting = [workload("Deployment", "web", { replicas: 2 }), budget("web", { maxUnavailable: 1 })];
    expect(fixOf(lasting, [migrate], [])).toContain('add "!batch.kubernetes.io/job-name" to the selector');
  });
});

test("a replacement that has no node keeps the next pod on its own", () => {
  const message =
    "0/3 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 2 node(s) were unschedulable.";
  expect(drainOf(input("drain-no-room/snapshot.yaml"), ["node-a", "node-b"])).toMatchObject({
    completes: false,
    pending: [{ owner: "StatefulSet/store", count: 1, message }],
    blockers: [
      {
        code: "replacement-pending",
        pod: expect.stringMatching(/store-1$/),
        cause: expect.stringContaining(`store-0 is evicted, and its replacement stays pending (${message}); so `),
      },
    ],
  });
});

describe("with scheduling", () => {
  const lone = (spare: number) => [
    node("a"),
    node("b", spare),
    ...running("web", "a", asking(2)),
    budget("web", { minAvailable: 1 }),
  ];

  test("more replicas are advised only if they have room", () => {
    expect(drained(lone(2), ["a"]).blockers[0]?.fix).toBe(
      "raise spec.replicas of ReplicaSet web to 2, or set minAvailable: 0 (this removes its protection: all its pods may be down at once)",
    );
    expect(drained(lone(1), ["a"]).blockers[0]?.fix).toMatch(
      /^set minAvailable: 0 .*, after which 1 more replacement has no node$/,
    );
  });

  test("a budget is loosened as far as the replacements that find no node need", () => {
    const objects = [
      node("a", 8),
      node("b", 2),
      ...running("web", "a a a a", asking(2)),
      budget("web", { maxUnavailable: 0 }),
    ];
    const changes = drained(objects, ["a"]).blockers[0]?.changes ?? [];
    expect(changes).toEqual([{ budget: "default/web", patch: { spec: { maxUnavailable: 3 } } }]);
    expect(drained(withChanges(objects, changes), ["a"]).completes).toBe(true);
  });
});

test("the work for one budget that overlaps many grows with their number, and no faster", () => {
  const request = vi.spyOn(BudgetRun.prototype, "request");
  const [few = 0, many = 0] = [20, 200].map((count) => {
    request.mockClear();
    const apps = Array.from({ length: count }, (_, i) => [
      workload("Deployment", `a${i}`, { replicas: 2 }),
      budget(`a${i}`, { maxUnavailable: i % 2 }),
    ]);
    expect(drainOf([budget("all", { selector: {}, maxUnavailable: 1 }), ...apps.flat()]).blockers).toHaveLength(
      2 * count,
    );
    return request.mock.calls.length;
  });
  request.mockRestore();
  expect(many / few).toBeLessThanOrEqual(10);
});
