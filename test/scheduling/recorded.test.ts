// Each case holds a cluster, and how its drains ended under the real scheduler and controllers. A case was kept only if
// evicting all at once and evicting backwards one by one ended alike.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createCluster, type Drain, type Manifest, type Pending } from "../../src/index.js";

interface Answer extends Pick<Drain, "nodes" | "completes"> {
  pending: Pick<Pending, "namespace" | "owner" | "count" | "message">[];
}

interface SchedulingCase {
  kubeVersion: string;
  /** With none, each node is tried on its own. */
  drain: string[];
  surge?: number;
  snapshot: Manifest[];
  answer: { drains: Answer[] };
}

const folder = new URL("cases/", import.meta.url);

function comparable({ nodes, completes, pending }: Answer) {
  const lines = pending.map(({ namespace, owner, count, message }) => `${count} of ${namespace}/${owner}: ${message}`);
  return { nodes, completes, pending: lines.sort() };
}

test.for(readdirSync(folder))("ends as under the real scheduler: %s", (file) => {
  const { kubeVersion, drain, surge, snapshot, answer }: SchedulingCase = JSON.parse(
    readFileSync(new URL(file, folder), "utf8"),
  );
  const { drains, errors } = createCluster(snapshot, { kubeVersion }).drain(drain, { surge });
  expect(errors).toEqual([]);
  expect(drains.map(comparable)).toEqual(answer.drains.map(comparable));
});
