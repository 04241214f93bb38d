// What a drain assumes of a replacement, and what it says that it does not model.
import { describe, expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import { createCluster, type Manifest } from "../../src/index.js";
import { budget, patched } from "../disruption/objects.js";
import { asking, destinations, drained, labelled, node, running } from "./objects.js";

const two = [node("a"), node("b")];
const claiming = (claimName: string) => ({ volumes: [{ name: "data", persistentVolumeClaim: { claimName } }] });
const onPods = (objects: Manifest[], patch: JsonObject) =>
  objects.map((each) => (each.kind === "Pod" ? patched(each, patch) : each));
const annotated = (key: string, value: string) => ({ metadata: { annotations: { [key]: value } } });

test.for<[string, Manifest[]]>([
  ["", [...two, ...running("web", "a")]],
  ["other-scheduler", [node("a"), ...running("web", "a", { schedulerName: "volcano" })]],
  [
    "resource-claims-not-modelled",
    [...two, ...running("web", "a", { resourceClaims: [{ name: "gpu", resourceClaimName: "gpu" }] })],
  ],
  ["scheduling-gates-assumed", [...two, ...running("web", "a", { schedulingGates: [{ name: "queue" }] })]],
  ["volume-missing", [...two, ...running("web", "a", claiming("data"))]],
  ["node-missing", [...two, ...running("web", "a c")]],
  ["node-room-unknown", [node("a"), node("b", 1, { status: null }), ...running("web", "a", asking(4))]],
  ["replacement-returns", [node("a"), ...running("web", "a", { tolerations: [{ operator: "Exists" }] })]],
  ["long-grace-period", [...two, ...running("web", "a", { terminationGracePeriodSeconds: 86_400 })]],
  ["stops-autoscaler", [...two, ...onPods(running("web", "a"), annotated("karpenter.sh/do-not-disrupt", "true"))]],
  [
    "stops-autoscaler",
    [...two, ...onPods(running("web", "a"), annotated("cluster-autoscaler.kubernetes.io/safe-to-evict", "false"))],
  ],
  [
    "stops-autoscaler",
    [node("a", 4, annotated("cluster-autoscaler.kubernetes.io/scale-down-disabled", "true"))].concat(
      node("b"),
      running("web", "a"),
    ),
  ],
])("a drain that finishes with nothing pending has the note %j", ([code, objects]) => {
  expect(drained(objects, ["a"])).toMatchObject({ completes: true, pending: [], notes: code ? [code] : [] });
});

test("pending pods count as not fully checked only where an autoscaler may add a node", () => {
  const noteWith = (labels: JsonObject) =>
    createCluster([node("a", 4, labelled(labels)), ...running("web", "a")]).drain().notes;
  expect(noteWith({})).toMatchObject([{ code: "autoscaler-not-modelled", unchecked: false }]);
  expect(noteWith({ "karpenter.sh/nodepool": "default" })).toMatchObject([{ unchecked: true }]);
});

test("an outcome that hangs on a tie says so, with the other ending", () => {
  const fast = labelled({ fast: "yes" });
  const objects = [
    node("a", 8, fast),
    node("b"),
    node("c", 4, fast),
    ...running("api", "a", asking(3)),
    ...running("db", "a", asking(3, { nodeSelector: { fast: "yes" } })),
  ];
  expect(drained(objects, ["a"])).toMatchObject({
    pending: [],
    otherEndings: [{ completes: true, pending: [{ owner: "ReplicaSet/db", count: 1 }] }],
    notes: ["outcome-hangs-on-tie"],
  });
});

describe("a pod that never goes away", () => {
  const down = (more: JsonObject = {}) =>
    node("a", 4, { status: { conditions: [{ type: "Ready", status: "Unknown" }] }, ...more });
  const finalized = (finalizer: string) => [
    ...two,
    ...onPods(running("web", "a"), { metadata: { finalizers: [finalizer] } }),
  ];

  test("has a finalizer that the control plane does not take off", () => {
    expect(drained(finalized("example.com/hold"), ["a"]).blockers).toMatchObject([
      { code: "finalizer", cause: expect.stringContaining("example.com/hold") },
    ]);
    expect(drained(finalized("batch.kubernetes.io/job-tracking"), ["a"]).completes).toBe(true);
  });

  test("is on a node that is down, until the node is declared out of service", () => {
    const outOfService = { spec: { taints: [{ key: "node.kubernetes.io/out-of-service", effect: "NoExecute" }] } };
    expect(drained([down(), node("b"), ...running("web", "a")], ["a"]).blockers).toMatchObject([
      { code: "node-not-ready" },
    ]);
    expect(drained([down(outOfService), node("b"), ...running("web", "a")], ["a"]).completes).toBe(true);
  });

  test("may also be kept by a budget, which the fix then says", () => {
    const objects = [
      down(),
      node("b"),
      ...running("db", "a a", {}, "StatefulSet"),
      budget("db", { maxUnavailable: 1 }),
    ];
    expect(drained(objects, ["a"]).blockers.map(({ cause }) => cause)).toEqual([
      expect.stringContaining("a is not ready"),
      expect.stringContaining("db-0 never finishes terminating"),
    ]);
  });
});

describe("what the input cannot tell is taken from the running pod", () => {
  const sidecar = { name: "proxy", image: "proxy:1", resources: { requests: { cpu: 3 } } };

  test("an injected container", () => {
    const web = onPods(running("web", "a"), { spec: { containers: [{ name: "app", image: "app:1" }, sidecar] } });
    expect(destinations(drained([node("a"), node("b", 2), ...web], ["a"]))).toEqual(["pending"]);
  });

  test("the priority of a class that is not there", () => {
    const web = onPods(running("web", "a", asking(3, { priorityClassName: "high" })), { spec: { priority: 10 } });
    const { moves, pending } = drained([...two, ...web, ...running("low", "b", asking(3))], ["a"]);
    expect(moves).toMatchObject([{ to: "b" }, { pod: "default/low-0", from: "b", preemptedBy: "default/web-0" }]);
    expect(pending).toMatchObject([{ owner: "ReplicaSet/low", ready: 0, preemptedBy: "default/web-0" }]);
  });

  test("all of it, if its controller is not there", () => {
    expect(drained([node("a"), node("b", 2), ...running("web", "a", asking(3)).slice(1)], ["a"]).pending).toHaveLength(
      1,
    );
  });
});

describe("volumes", () => {
  const storage = (kind: string, name: string, rest: JsonObject): Manifest => ({
    apiVersion: kind.startsWith("Persistent") ? "v1" : "storage.k8s.io/v1",
    kind,
    metadata: { name },
    ...rest,
  });
  const disk = (name: string) => [
    storage("PersistentVolume", name, { spec: { csi: { driver: "disk", volumeHandle: name } } }),
    storage("PersistentVolumeClaim", name, { spec: { volumeName: name } }),
    ...running(name, name, claiming(name)),
  ];

  test("a node attaches no more than its CSINode allows", () => {
    const limited = (count: number) =>
      storage("CSINode", "b", { spec: { drivers: [{ name: "disk", nodeID: "b", allocatable: { count } }] } });
    const messages = [1, 2].map(
      (count) => drained([...two, ...disk("a"), ...disk("b"), limited(count)], ["a"]).pending[0]?.message,
    );
    expect(messages).toEqual([expect.stringContaining("1 node(s) exceed max volume count"), undefined]);
  });

  test("a claim with no volume goes where its class allows", () => {
    const allowedTopologies = [{ matchLabelExpressions: [{ key: "kubernetes.io/hostname", values: ["a", "c"] }] }];
    const objects = [
      storage("StorageClass", "zonal", { provisioner: "disk", allowedTopologies }),
      storage("PersistentVolumeClaim", "data", { spec: { storageClassName: "zonal" } }),
      ...running("web", "a", claiming("data")),
    ];
    expect(destinations(drained([...two, node("c"), ...objects], ["a"]))).toEqual(["c"]);
  });
});

test("a replacement takes its pod's share of a quota, and a quota that is exceeded is noted", () => {
  const withQuota = (pods: string) => {
    const status = { hard: { pods }, used: { pods: "2" } };
    const quota = {
      apiVersion: "v1",
      kind: "ResourceQuota",
      metadata: { name: "pods" },
      spec: { hard: { pods } },
      status,
    };
    return drained([...two, quota, ...running("web", "a a"), budget("web", { maxUnavailable: 1 })], ["a"]);
  };
  expect(withQuota("2")).toMatchObject({ completes: true, notes: [] });
  expect(withQuota("1").notes).toEqual(["quota-overdrawn"]);
});
