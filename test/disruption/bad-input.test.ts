import fc from "fast-check";
import { expect, test } from "vitest";
import { cloneJson, type Json, type JsonObject } from "../../src/api/json.js";
import { createCluster, type Manifest, readManifests } from "../../src/index.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { asking, node, running } from "../scheduling/objects.js";
import { app, budget, drainOf, patched, pod, policy, workload } from "./objects.js";

const POD = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web-9\n";
const DEPLOYMENT = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: api}\n";
const BUDGET = "apiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: web}\n";

const term = { topologyKey: "zone", labelSelector: { matchLabels: { app: "web" } }, matchLabelKeys: ["app"] };
const nodeSelectorTerms = [{ matchExpressions: [{ key: "zone", operator: "In", values: ["1"] }] }];
const SCHEDULED: Manifest[] = [
  node("a"),
  node("b", 4, { metadata: { labels: { zone: "1" } }, spec: { taints: [{ key: "x", effect: "NoSchedule" }] } }),
  { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "data" }, spec: { volumeName: "data" } },
  {
    apiVersion: "v1",
    kind: "PersistentVolume",
    metadata: { name: "data" },
    spec: { nodeAffinity: { required: { nodeSelectorTerms } } },
  },
  ...running(
    "web",
    "a",
    asking(1, {
      tolerations: [{ key: "x", operator: "Exists" }],
      volumes: [{ name: "data", persistentVolumeClaim: { claimName: "data" } }],
      topologySpreadConstraints: [{ ...term, maxSkew: 1, whenUnsatisfiable: "DoNotSchedule" }],
      affinity: {
        nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } },
        podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] },
      },
    }),
  ),
];

function drainWith(text: string, others: Manifest[], kubeVersion?: string) {
  return createCluster([...others, ...readManifests(text, { file: "bad.yaml" })], { kubeVersion }).drain();
}

test.for([
  [
    `${POD}  labels:\n    version: 1.0\n`,
    6,
    "Pod web-9: metadata.labels[version] must be text, not 1; put it in quotes",
  ],
  [`${POD}  ownerReferences: {kind: Job}\n`, 5, "metadata.ownerReferences must be a list, not a map"],
  [`${POD}  ownerReferences:\n  - {apiVersion: v1, kind: Job}\n`, 6, "metadata.ownerReferences[0] has no name"],
  [`${POD}spec:\n  nodeName: [a]\n`, 6, "spec.nodeName must be text, not a list"],
  [`${POD}status:\n  conditions:\n  - type: Ready\n    status: True\n`, 8, "status.conditions[0].status must be text"],
  ["apiVersion: v1\nkind: Pod\nmetadata: {}\n", 3, "Pod: it has no metadata.name"],
  [`${DEPLOYMENT}spec:\n  replicas: "3"\n`, 5, 'spec.replicas must be a whole number from 0 to 2147483647, not "3"'],
  [`${DEPLOYMENT}spec:\n  replicas: -1\n`, 5, "spec.replicas must be a whole number"],
  [DEPLOYMENT.replace("apps/v1", "extensions/v1beta1"), 1, "apps/v1"],
  [`${BUDGET}spec:\n  minAvailable: 1\n  maxUnavailable: 1\n`, 4, "cannot be both set"],
  [`${BUDGET}spec:\n  minAvailable: "2"\n`, 5, "a valid percent string"],
  [`${BUDGET}spec:\n  minAvailable: 1.5\n`, 5, "minAvailable"],
  [`${BUDGET}spec:\n  minAvaliable: 1\n`, 5, 'unknown field "spec.minAvaliable"'],
  [
    `${BUDGET}spec:\n  selector:\n    matchExpressions:\n    - {key: a, operator: Is}\n`,
    7,
    "not a valid selector operator",
  ],
  [BUDGET.replace("Budget", "budget"), 1, "PodDisruptionBudget"],
  [BUDGET.replace("policy/v1", "apps/v1"), 1, "policy/v1"],
] as const)("a malformed object is an error at its line: %s", ([text, line, message]) => {
  for (const others of [app("web", "a"), [workload("Deployment", "web")]]) {
    expect(drainWith(text, others).errors).toMatchObject([
      { message: expect.stringContaining(message), source: { file: "bad.yaml", line } },
    ]);
  }
});

test("a misspelt field of a workload is an error, since the default would hide it", () => {
  expect(drainWith(`${DEPLOYMENT}spec:\n  replica: 3\n`, [workload("Deployment", "web")]).errors).toMatchObject([
    { message: expect.stringContaining("spec.replica"), source: { line: 5 } },
  ]);
});

test("a budget in a version that the release does not serve is an error", () => {
  const text = `${BUDGET.replace("v1", "v1beta1")}spec: {minAvailable: 1}\n`;
  expect(drainWith(text, app("web", "a"), "1.34").errors[0]?.message).toContain("policy/v1");
  expect(drainWith(text, app("web", "a")).errors).toEqual([]);
});

test("a budget that waits for a variable is noted, and not guessed at", () => {
  const { errors, notes, budgets } = drainWith(`${BUDGET}spec:\n  minAvailable: \${MINIMUM}\n`, app("web", "a"));
  expect([errors, budgets]).toEqual([[], []]);
  expect(notes[0]).toMatchObject({ code: "needs-rendering", unchecked: true });
});

test("a node that nothing names is an error, and so is an input with nothing to drain", () => {
  expect(createCluster(app("web", "node-a")).drain(["node-a", "nod-a"])).toMatchObject({
    drains: [],
    errors: [{ message: 'no Node or Pod in the input names the node "nod-a"; did you mean "node-a"?' }],
  });
  for (const objects of [[], [budget("web", {})], [workload("Deployment", "web", { replicas: 0 })]]) {
    expect(createCluster(objects).drain().errors[0]?.message).toMatch(/^nothing to drain/);
  }
});

test("more replicas than a cluster can hold are refused", () => {
  const { errors } = createCluster([workload("Deployment", "web", { replicas: 2_000_000_000 })]).drain();
  expect(errors[0]?.message).toContain("more than 150000");
});

test("names and labels that JavaScript objects have of their own are ordinary", () => {
  const labels = JSON.parse('{"constructor": "toString"}');
  const objects = [
    pod("constructor", "__proto__", undefined, { metadata: { labels } }),
    patched(budget("__proto__", { minAvailable: 1, selector: { matchLabels: labels } }), {
      status: { disruptedPods: { a: "2025-01-01T00:00:00Z" } },
    }),
  ];
  expect(createCluster(objects).drain().budgets[0]?.status.currentHealthy).toBe(1);
  expect(drainOf(objects, ["__proto__"]).blockers).toMatchObject([{ budget: "default/__proto__" }]);
});

/** Every place in a value that holds another, as its container and key. */
function placesIn(value: Json | undefined): [JsonObject, string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[value as JsonObject, key], ...placesIn(child)]);
}

test.for([
  ["a snapshot", app("web", "a a")],
  ["manifests", ["Deployment", "StatefulSet", "Job"].map((kind) => workload(kind, "web"))],
  ["a cluster with Nodes", SCHEDULED],
] as const)("no wrong value anywhere in %s makes a drain throw", ([, objects]) => {
  const sound = [...objects, budget("web", { maxUnavailable: 1 })];
  const junk = fc.constantFrom<Json>(null, true, -1, 1.5, 2n ** 62n, "", "text", [], [null], [[]], {}, { a: null });
  fc.assert(
    fc.property(fc.nat(), junk, (choice, value) => {
      const broken = cloneJson(sound);
      const places = broken.flatMap((object) =>
        placesIn(object).filter(([holder, key]) => holder !== object || !["kind", "apiVersion"].includes(key)),
      );
      const [holder, key] = places[choice % places.length] as [JsonObject, string];
      holder[key] = value;
      const { drains, errors } = createCluster([...broken, ...policy("any", "pods", "true")]).drain();
      expect(drains.length + errors.length).toBeGreaterThan(0);
    }),
    seeded(100),
  );
});

test("an amount that is no quantity is an error at its line", () => {
  const text = `${POD}spec:\n  nodeName: a\n  containers:\n  - name: app\n    resources:\n      requests:\n        cpu: 1 core\n`;
  expect(drainWith(text, [node("a")]).errors).toMatchObject([
    {
      message: 'Pod web-9: spec.containers[0].resources.requests[cpu] must be a quantity, not "1 core"',
      source: { line: 11 },
    },
  ]);
});
