// Short ways to write clusters that have Nodes.
import type { JsonObject } from "../../src/api/json.js";
import { createCluster, type Drain, type DrainOptions, type Manifest } from "../../src/index.js";
import { patched, pod, workload } from "../disruption/objects.js";

export function node(name: string, cpu = 4, more: JsonObject = {}): Manifest {
  const metadata = { name, labels: { "kubernetes.io/hostname": name } };
  return patched(
    { apiVersion: "v1", kind: "Node", metadata, status: { allocatable: { cpu, memory: "8Gi", pods: 110 } } },
    more,
  );
}

export function labelled(labels: JsonObject): JsonObject {
  return { metadata: { labels } };
}

export function asking(cpu: number, more: JsonObject = {}): JsonObject {
  return { containers: [{ name: "app", image: "app:1", resources: { requests: { cpu } } }], ...more };
}

/** A ReplicaSet with a running pod on each word of `nodes`. */
export function running(name: string, nodes: string, spec: JsonObject = {}, kind = "ReplicaSet"): Manifest[] {
  const words = nodes.split(" ");
  const owner = workload(kind, name, { replicas: words.length, template: { spec } });
  return [owner, ...words.map((word, i) => pod(`${name}-${i}`, word, owner, { spec }))];
}

/** The one drain, with the codes of the report's notes. Throws if the input has errors. */
export function drained(objects: Manifest[], nodes: string[], options: DrainOptions = {}): Drain & { notes: string[] } {
  const { drains, errors, notes } = createCluster(objects).drain(nodes, options);
  if (errors.length > 0 || drains.length !== 1) throw new Error(JSON.stringify({ errors, drains: drains.length }));
  return { ...(drains[0] as Drain), notes: notes.map(({ code }) => code) };
}

export function destinations({ moves = [] }: Drain): string[] {
  return moves.map(({ to, replacement }) => to ?? replacement);
}
