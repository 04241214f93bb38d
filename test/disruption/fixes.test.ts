import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import type { ClusterOptions, Manifest } from "../../src/index.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { app, budget, drainOf, patched, pod, policy, withChanges, workload } from "./objects.js";
import { randomClusters } from "./random-clusters.js";

const job = workload("Job", "migrate", {}, "web");
const pinnedImages = policy("pinned", "pods", "object.spec.containers.all(c, c.image.contains('@'))");
const webWith = (nodes: string, spec: JsonObject) => [...app("web", nodes), budget("web", spec)];

interface Scenario {
  name: string;
  objects: Manifest[];
  options?: ClusterOptions;
  code: string;
  cause: string;
  fix: string;
}

const SCENARIOS: Scenario[] = [
  {
    name: "maxUnavailable of zero",
    objects: webWith("a b b", { maxUnavailable: 0 }),
    code: "budget-too-strict",
    cause: "maxUnavailable: 0 of 3 replicas needs 3 healthy pods and 3 are healthy, so none may go",
    fix: "set maxUnavailable: 1",
  },
  {
    name: "maxUnavailable of zero percent",
    objects: webWith("a b", { maxUnavailable: "0%" }),
    code: "budget-too-strict",
    cause: "maxUnavailable: 0% of 2 replicas",
    fix: "set maxUnavailable: 1%",
  },
  {
    name: "minAvailable above the replicas",
    objects: webWith("a b", { minAvailable: 4 }),
    code: "budget-too-strict",
    cause: "minAvailable: 4 needs 4 healthy pods and 2 are healthy",
    fix: "raise spec.replicas of StatefulSet web to 5, or set minAvailable: 1",
  },
  {
    name: "a percentage that rounds up to every replica",
    objects: webWith("a b b", { minAvailable: "75%" }),
    code: "budget-too-strict",
    cause: "minAvailable: 75% of 3 replicas needs 3 healthy pods",
    fix: "raise spec.replicas of StatefulSet web to 4, or set minAvailable: 66%",
  },
  {
    name: "a hundred percent, which no number of replicas helps",
    objects: webWith("a b", { minAvailable: "100%" }),
    code: "budget-too-strict",
    cause: "minAvailable: 100% of 2 replicas",
    fix: "set minAvailable: 50%",
  },
  {
    name: "neither field",
    objects: webWith("a b", {}),
    code: "budget-not-computable",
    cause: "sets neither minAvailable nor maxUnavailable",
    fix: "set maxUnavailable: 1",
  },
  {
    name: "a Job's pod among the selected",
    objects: [...webWith("a b", { maxUnavailable: 1 }), job, pod("web-job", "b", job)],
    code: "budget-not-computable",
    cause: "Job migrate, which controls web-job, has no scale subresource",
    fix: "give the pods of Job migrate labels that the selector leaves out (it then no longer protects them), or set minAvailable: 1 in place of maxUnavailable (a Job's pods count as healthy, so while they run there is no protection for the others)",
  },
  {
    name: "only pods without a controller",
    objects: [pod("web-0", "a"), pod("web-1", "b"), budget("web", { minAvailable: "50%" })],
    code: "budget-not-computable",
    cause: "its pods have no controller",
    fix: "set minAvailable: 1",
  },
  {
    name: "unready pods elsewhere",
    objects: webWith("a b b! b!", { maxUnavailable: 1 }),
    code: "pods-unready",
    cause: "needs 3 healthy pods and 2 are healthy, so none may go; not healthy: web-2, web-3",
    fix: "get 2 more of its pods ready, or set maxUnavailable: 3",
  },
  {
    name: "a lone unready replica",
    objects: webWith("a!", { maxUnavailable: 1 }),
    code: "unready-pod-kept",
    cause: "the pod is not ready, and may go only while the budget has a healthy pod to spare",
    fix: "set unhealthyPodEvictionPolicy: AlwaysAllow",
  },
  {
    name: "a lone unready replica, before there was a policy for it",
    objects: webWith("a!", { maxUnavailable: 1 }),
    options: { kubeVersion: "1.24" },
    code: "unready-pod-kept",
    cause: "the pod is not ready",
    fix: "delete the budget for the time of the drain (this removes its protection)",
  },
  {
    name: "an unknown policy for unready pods",
    objects: webWith("a! b b", { minAvailable: 1, unhealthyPodEvictionPolicy: "Sometimes" }),
    code: "unready-pod-kept",
    cause: "the unknown unhealthyPodEvictionPolicy: Sometimes",
    fix: "set unhealthyPodEvictionPolicy: AlwaysAllow",
  },
  {
    name: "pods that nothing replaces",
    objects: [pod("web-0", "a"), pod("web-1", "a"), pod("web-2", "b"), budget("web", { minAvailable: 2 })],
    code: "pod-not-replaced",
    cause: "no controller replaces web-0",
    fix: "set minAvailable: 1",
  },
  {
    name: "replacements that a policy refuses",
    objects: [...webWith("a a b", { maxUnavailable: 1 }), ...pinnedImages],
    code: "pod-not-replaced",
    cause: "the replacement for web-0 is refused: pods \"web-0\" is forbidden: ValidatingAdmissionPolicy 'pinned'",
    fix: "change the pods of StatefulSet web so that they are admitted, or set maxUnavailable: 2",
  },
  {
    name: "two budgets",
    objects: [
      ...webWith("a b", { maxUnavailable: 1 }),
      ...app("db", "b"),
      budget("all", { selector: {}, minAvailable: 1 }),
    ],
    code: "budgets-overlap",
    cause: "the budgets all and web select the same pod",
    fix: "leave the pod to web alone: narrow the selector of all, or delete it (deleting removes all protection from 1 other pod)",
  },
  {
    name: "two budgets that are both too strict",
    objects: [...webWith("a b", { maxUnavailable: 0 }), budget("web2", { minAvailable: 2 }, "web")],
    code: "budgets-overlap",
    cause: "the budgets web and web2",
    fix: "leave the pod to web alone: narrow the selector of web2, or delete it; and in web, set maxUnavailable: 1",
  },
];

test.for(SCENARIOS)("the fix for $name unblocks the drain", ({ objects, options, code, cause, fix }) => {
  const { completes, blockers } = drainOf(objects, ["a"], options);
  expect(completes).toBe(false);
  expect(blockers).toMatchObject([{ code, cause: expect.stringContaining(cause), fix }]);
  expect(drainOf(withChanges(objects, blockers[0]?.changes ?? []), ["a"], options).completes).toBe(true);
});

describe("a fix outside the budget", () => {
  test("more replicas: the number given works, and one fewer does not", () => {
    const sized = (replicas: number) => [
      workload("Deployment", "web", { replicas }),
      budget("web", { minAvailable: "90%" }),
    ];
    expect(drainOf(sized(2)).blockers[0]?.fix).toMatch(/^raise spec.replicas of Deployment web to 10,/);
    expect([drainOf(sized(9)).completes, drainOf(sized(10)).completes]).toEqual([false, true]);
  });

  test("more ready pods: the number given works, and one fewer does not", () => {
    const drained = (nodes: string) => drainOf(webWith(nodes, { maxUnavailable: 2 }), ["a"]);
    expect(drained("a b! b! b!").blockers[0]?.fix).toMatch(/^get 2 more of its pods ready,/);
    expect([drained("a b b! b!").completes, drained("a b b b!").completes]).toEqual([false, true]);
  });

  test("a template that is admitted", () => {
    const [owner, ...rest] = [...webWith("a a b", { maxUnavailable: 1 }), ...pinnedImages] as [Manifest, ...Manifest[]];
    const template = { spec: { containers: [{ name: "app", image: "app@sha256:0" }] } };
    expect(drainOf([patched(owner, { spec: { template } }), ...rest], ["a"]).completes).toBe(true);
  });

  test("an exemption from the policy that denies evictions", () => {
    const guarded = (expression: string) => [
      ...app("web", "a"),
      ...policy("no-evictions", "pods/eviction", expression),
    ];
    expect(drainOf(guarded("false"), ["a"]).blockers).toMatchObject([
      {
        code: "eviction-denied",
        pod: "default/web-0",
        fix: expect.stringContaining("exempt the pod from no-evictions"),
      },
    ]);
    expect(drainOf(guarded("request.name == 'web-0'"), ["a"]).completes).toBe(true);
  });
});

test.for(["1.24", "1.34"])("on %s, the suggested changes unblock any drain", (kubeVersion) => {
  let blocked = 0;
  fc.assert(
    fc.property(randomClusters, (objects) => {
      const changes = drainOf(objects, ["node-1"], { kubeVersion }).blockers.flatMap((blocker) => blocker.changes);
      if (changes.length > 0) blocked++;
      expect(drainOf(withChanges(objects, changes), ["node-1"], { kubeVersion }).blockers).toEqual([]);
    }),
    seeded(100),
  );
  expect(blocked).toBeGreaterThan(0);
});
