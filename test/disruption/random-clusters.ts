import fc from "fast-check";
import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { budget, ownedBy, patched, pod, UNREADY, workload } from "./objects.js";

const APPS = ["a", "b", "c"];
const OWNERS = ["StatefulSet", "Deployment", "ReplicaSet", "ReplicationController", "Job", "DaemonSet", "none", "gone"];

const mostly = <T>(usual: T, ...rare: T[]): fc.Arbitrary<T> =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: fc.constantFrom(...rare) });

const podShape = fc.record({
  node: fc.constantFrom("node-1", "node-1", "node-2"),
  ready: mostly(true, false),
  phase: mostly("Running", "Pending", "Succeeded", "Failed", "Unknown"),
  oddity: mostly("none", "terminating", "no-grace", "finalizer"),
});

const groupShape = fc.record({
  app: fc.constantFrom(...APPS),
  owner: fc.oneof(fc.constantFrom(...OWNERS.slice(0, 2)), fc.constantFrom(...OWNERS)),
  missingReplicas: mostly(0, -1, 1, 2),
  pods: fc.array(podShape, { minLength: 1, maxLength: 5 }),
});

const amount = fc.oneof(fc.nat(3), fc.constantFrom("0%", "1%", "34%", "50%", "67%", "100%"));

const budgetShape = fc.record({
  field: fc.oneof(fc.constant("minAvailable"), mostly("maxUnavailable", "maxUnavailable", "neither")),
  amount,
  policy: mostly<string | undefined>(undefined, "AlwaysAllow", "AlwaysAllow", "IfHealthyBudget"),
  selects: mostly("own", "own", "own", "in", "not-in", "exists", "empty", "absent"),
});

type GroupShape = typeof groupShape extends fc.Arbitrary<infer Shape> ? Shape : never;

function selectorFor(app: string, selects: string): JsonObject | undefined {
  const expression = (operator: string, values?: string[]) => ({
    matchExpressions: [{ key: "app", operator, values }],
  });
  if (selects === "in") return expression("In", [app, "b"]);
  if (selects === "not-in") return expression("NotIn", [app]);
  if (selects === "exists") return expression("Exists");
  return selects === "own" ? { matchLabels: { app } } : selects === "empty" ? {} : undefined;
}

/** The workloads that a group needs, and the one that its pods name. */
function ownersOf({ app, owner, missingReplicas, pods }: GroupShape, name: string): [Manifest[], Manifest?] {
  if (owner === "none") return [[]];
  if (owner === "gone") return [[], workload("ReplicaSet", name)];
  const size = owner === "Job" || owner === "DaemonSet" ? {} : { replicas: pods.length + missingReplicas };
  const top = workload(owner, name, size, app);
  if (owner !== "Deployment") return [[top], top];
  const replicaSet = patched(workload("ReplicaSet", `${name}-rs`, { replicas: 1 }, app), ownedBy(top));
  return [[top, replicaSet], replicaSet];
}

const ODDITIES: Record<string, JsonObject> = {
  terminating: { metadata: { annotations: { "lab/terminating": "true" }, deletionTimestamp: "2025-01-01T00:00:00Z" } },
  "no-grace": { spec: { terminationGracePeriodSeconds: 0 } },
  finalizer: { metadata: { finalizers: ["batch.kubernetes.io/job-tracking"] } },
};

function objectsOf(group: GroupShape, index: number): Manifest[] {
  const name = `${group.app}-${index}`;
  const [workloads, owner] = ownersOf(group, name);
  const pods = group.pods.map(({ node, ready, phase, oddity }, i) => {
    const plain = pod(`${name}-${i}`, node, owner, { ...(!ready && UNREADY) });
    // A finished pod is deleted at once, so it cannot be made to terminate.
    const isPossible = oddity !== "terminating" || phase === "Running";
    return patched(patched(plain, { status: { phase } }), (isPossible && ODDITIES[oddity]) || {});
  });
  return [...workloads, ...pods];
}

/** A few workloads of every sort on two nodes, with a budget for each `app` label that may select more than its own. */
export const randomClusters: fc.Arbitrary<Manifest[]> = fc
  .tuple(fc.array(groupShape, { minLength: 2, maxLength: 4 }), fc.array(budgetShape, { minLength: 2, maxLength: 3 }))
  .map(([groups, budgets]) => [
    { apiVersion: "v1", kind: "Node", metadata: { name: "node-1" } },
    ...groups.flatMap(objectsOf),
    ...budgets.map(({ field, amount, policy, selects }, i) => {
      const app = APPS[i] ?? "";
      const limit = field === "neither" ? {} : { [field]: amount };
      return budget(app, { ...limit, selector: selectorFor(app, selects), unhealthyPodEvictionPolicy: policy });
    }),
  ]);
