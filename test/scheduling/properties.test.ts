import { describe, expect, test } from "vitest";
import { createCluster, type Drain, type Manifest } from "../../src/index.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { withChanges } from "../disruption/objects.js";
import { PRIORITY_CLASSES, randomMembers } from "../live/scheduling/clusters.js";
import { asking, destinations, drained, node, running } from "./objects.js";

const clusters = randomMembers(seeded(40)).map(({ nodes, objects, drain }) => ({
  objects: [...PRIORITY_CLASSES, ...nodes, ...objects],
  drain: [...drain],
}));

test("each node's drain is the same whether or not others were tried before it", () => {
  for (const { objects } of clusters.slice(0, 10)) {
    const cluster = createCluster(objects);
    const { drains } = cluster.drain();
    expect(drains.map(({ nodes }) => cluster.drain(nodes).drains[0])).toEqual(drains);
  }
});

test("the advice holds: the changes free the pods, and the surge gives the ending that it names", () => {
  const tried = { changes: 0, surges: 0 };
  for (const { objects, drain } of clusters) {
    const { blockers, smallestSurge } = drained(objects, drain);
    const changes = blockers.flatMap((blocker) => blocker.changes);
    if (changes.length > 0) {
      tried.changes++;
      const still = drained(withChanges(objects, changes), drain).blockers.map(({ pod }) => pod);
      expect(blockers.filter(({ pod }) => still.includes(pod))).toEqual([]);
    }
    if (smallestSurge) {
      tried.surges++;
      const { completes, pending } = drained(objects, drain, { surge: smallestSurge.nodes });
      expect([completes, pending.length > 0]).toEqual([smallestSurge.completes, smallestSurge.pending.length > 0]);
    }
  }
  expect(Math.min(tried.changes, tried.surges)).toBeGreaterThan(2);
});

describe("in a cluster too large to score every node", () => {
  const names = Array.from({ length: 150 }, (_, i) => `n${i}`);
  const crowded = (spare: Manifest[]) => [
    ...names.map((name) => node(name)),
    ...spare,
    ...running("web", names.join(" "), asking(3)),
  ];

  test("the one node with room is found, however full it is", () => {
    const spare = [node("spare", 100), ...running("big", "spare", asking(97))];
    expect(destinations(drained(crowded(spare), ["n7"]))).toEqual(["spare"]);
    expect(drained(crowded(spare), ["n7", "n8"]).pending).toMatchObject([
      { count: 1, message: "0/151 nodes are available: 149 Insufficient cpu, 2 node(s) were unschedulable." },
    ]);
  });

  test("only the first hundred drains that fail keep their moves", () => {
    const { drains } = createCluster(crowded([])).drain();
    const count = (has: (drain: Drain) => unknown) => drains.filter(has).length;
    expect([
      count(({ pending }) => pending.length),
      count(({ smallestSurge }) => smallestSurge?.nodes === 1),
      count(({ moves }) => moves),
    ]).toEqual([150, 150, 100]);
  });
});
