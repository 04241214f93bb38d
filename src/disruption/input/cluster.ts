import { countPod } from "../budget-status.js";
import type { Budget, Pod } from "../model.js";
import { assumePods } from "./assumed-pods.js";
import { indexBudgets } from "./budget-index.js";
import { readBudgets } from "./budgets.js";
import type { Inventory } from "./inventory.js";
import { ownerFinder } from "./owners.js";
import { readPod } from "./pods.js";

const ASSUMED_NODE = "assumed-node";

export interface DrainableCluster {
  /** In order, with their pods counted. */
  readonly budgets: readonly Budget[];
  /** Every node that a Node or a pod names. */
  readonly podsByNode: ReadonlyMap<string, readonly Pod[]>;
  /** Where the pods are, if they are only assumed. */
  readonly assumedNode?: string;
}

/** A snapshot as it is, or else what the manifests would run. `wanted` are the nodes that are to be drained. */
export function readCluster(inventory: Inventory, wanted: readonly string[]): DrainableCluster {
  const budgets = readBudgets(inventory);
  const budgetsOf = indexBudgets(budgets);
  const findOwner = ownerFinder(inventory);
  const nodes = inventory.read("Node", ({ name }) => name);
  const written = inventory.read("Pod", (each) => readPod(each, findOwner, budgetsOf));

  const isSnapshot = written.some((pod) => pod.node !== "");
  const assumedNode = isSnapshot ? undefined : (wanted.find((name) => nodes.includes(name)) ?? ASSUMED_NODE);
  const pods = assumedNode === undefined ? written : assumePods(inventory, written, assumedNode, budgetsOf);
  const podsByNode = new Map<string, Pod[]>(nodes.map((name) => [name, []]));
  for (const pod of pods) {
    for (const budget of pod.budgets) countPod(budget, pod);
    const neighbours = podsByNode.get(pod.node);
    if (neighbours) neighbours.push(pod);
    else if (pod.node !== "") podsByNode.set(pod.node, [pod]);
  }
  return { budgets, podsByNode, assumedNode };
}
