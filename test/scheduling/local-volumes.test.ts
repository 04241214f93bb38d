import { afterEach, expect, test, vi } from "vitest";
import { createCluster, type Manifest } from "../../src/index.js";
import { Applicant } from "../../src/scheduling/applicant.js";
import { OutOfReach } from "../../src/scheduling/out-of-reach.js";
import { Simulation } from "../../src/disruption/simulation.js";
import { budget, pod, workload } from "../disruption/objects.js";
import { asking, destinations, drained, node, running } from "./objects.js";

afterEach(() => void vi.restoreAllMocks());

const times = <Item>(n: number, make: (i: number) => Item | Item[]) =>
  Array.from({ length: n }, (_, i) => i).flatMap(make);

/** A pod on the first of `nodes`, or waiting, whose volume is on all of them. */
function onVolume(name: string, nodes: string[], { waits = false, cpu = 1, volume = {}, more = {} } = {}): Manifest[] {
  const nodeSelectorTerms = [{ matchExpressions: [{ key: "kubernetes.io/hostname", operator: "In", values: nodes }] }];
  const spec = asking(cpu, { ...more, volumes: [{ name: "data", persistentVolumeClaim: { claimName: name } }] });
  const owner = workload("StatefulSet", name, { replicas: 1, template: { spec } });
  const own = pod(`${name}-0`, waits ? "" : (nodes[0] as string), owner, { spec });
  return [
    {
      apiVersion: "v1",
      kind: "PersistentVolume",
      metadata: { name },
      spec: { ...volume, nodeAffinity: { required: { nodeSelectorTerms } } },
    },
    { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name }, spec: { volumeName: name } },
    owner,
    waits ? { ...own, status: { phase: "Pending" } } : own,
  ];
}

test("the work of draining each node grows as the cluster does", () => {
  const asked = [110, 330].map((n) => {
    const spies = (["refusal", "outlook"] as const).map((method) => vi.spyOn(Applicant.prototype, method));
    const objects = times(n, (i) => [
      node(`n${i}`),
      ...onVolume(`a${i}`, [`n${i}`]),
      ...onVolume(`w${i}`, [`lost${i}`], { waits: true }),
    ]);
    expect(createCluster(objects).drain().drains[0]?.pending[0]?.message).toBe(
      `0/${n} nodes are available: 1 node(s) were unschedulable, ${n - 1} node(s) didn't match PersistentVolume's node affinity.`,
    );
    const calls = spies.reduce((sum, { mock }) => sum + mock.calls.length, 0);
    vi.restoreAllMocks();
    return calls;
  });
  expect(asked[1]).toBeLessThan(3.2 * (asked[0] as number));
});

test("the shared reasons are those that asking every node gives", () => {
  const limited = { drivers: [{ name: "disks.example", nodeID: "n", allocatable: { count: 1 } }] };
  const objects = times(12, (i): Manifest[] => [
    node(`n${i}`, 2 + (i % 3), i % 5 === 4 ? { spec: { taints: [{ key: "a", effect: "NoSchedule" }] } } : {}),
    { apiVersion: "storage.k8s.io/v1", kind: "CSINode", metadata: { name: `n${i}` }, spec: limited },
    ...onVolume(`a${i}`, [`n${i}`, `n${(i + 3) % 12}`], {
      cpu: 1 + (i % 2),
      volume: i % 3 === 0 ? { csi: { driver: "disks.example", volumeHandle: "h" } } : {},
    }),
  ]);
  const reports = () => [[], ["n0", "n1", "n3"]].map((nodes) => createCluster(objects).drain(nodes, { surge: 1 }));
  const spy = vi.spyOn(OutOfReach.prototype, "reasons");
  const shared = reports();
  expect(spy.mock.results.filter(({ value }) => value).length).toBeGreaterThan(5);
  spy.mockReturnValue(undefined);
  expect(shared).toEqual(reports());
});

test("in a large cluster a pod follows its volume, and one that waited takes the room that a victim leaves", () => {
  const nodes = times(110, (i) => node(`n${i}`));
  expect(destinations(drained([...nodes, ...onVolume("a", ["n1", "n77"])], ["n1"]))).toEqual(["n77"]);

  const urgent = onVolume("a", ["n1", "n2"], { more: { priorityClassName: "system-cluster-critical" } });
  const crowd = [...running("big", "n2", asking(4)), ...onVolume("w", ["n2"], { waits: true, cpu: 2 })];
  const { after } = drained([...nodes, ...urgent, ...crowd], ["n1"]);
  expect(after?.find(({ name }) => name === "n2")?.requested).toMatchObject({ cpu: 3000, pods: 2 });
});

test("a drain that many budgets block is not run again for each", () => {
  const spy = vi.spyOn(Simulation.prototype, "run");
  const objects = times(400, (i) => [...running(`a${i}`, "n0"), budget(`a${i}`, { minAvailable: 1 })]);
  const roomy = { status: { allocatable: { pods: 5000 } } };
  expect(drained([node("n0", 4, roomy), node("n1", 4, roomy), ...objects], ["n0"]).blockers).toHaveLength(400);
  expect(spy.mock.calls.length).toBeLessThan(60);
});
