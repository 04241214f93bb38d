import { expect, test } from "vitest";
import { mergePatch } from "../../src/api/json.js";
import { defaultedPartsOf } from "../../src/authoring/migrate/compare.js";
import { type Cluster, createCluster, type Manifest } from "../../src/index.js";
import { migrated, type Round, rounds } from "./clusters.js";

function answerOf(cluster: Cluster, { pod, user, patch }: Round["requests"][number]) {
  const userInfo = { ...user, groups: ["system:authenticated"] };
  const oldObject = patch && cluster.admit(pod).object;
  const { allowed, object } = cluster.admit(
    oldObject
      ? { operation: "UPDATE", oldObject, object: mergePatch(oldObject, patch) as Manifest, userInfo }
      : { object: pod, userInfo },
  );
  return { allowed, defaults: allowed && object ? defaultedPartsOf(object) : undefined };
}

test("the written policies admit and default the same generated Pods", async () => {
  const counts = { allowed: 0, refused: 0, all: 0 };
  for (const round of rounds(4, 40)) {
    const old = createCluster([...round.shared, ...round.old], { kubeVersion: "1.24" });
    const written = await migrated(round);
    const replaced = new Set(written.map(({ metadata }) => metadata?.name));
    const current = createCluster([
      ...round.shared.filter(({ metadata }) => !replaced.has(metadata?.name)),
      ...written,
    ]);
    for (const request of round.requests) {
      const before = answerOf(old, request);
      expect(answerOf(current, request), JSON.stringify(request)).toEqual(before);
      counts[before.allowed ? "allowed" : "refused"]++;
      counts.all++;
    }
  }
  expect(counts.allowed).toBeGreaterThan(counts.all / 4);
  expect(counts.refused).toBeGreaterThan(counts.all / 10);
});
