import { ResourceReader } from "../../scheduling/reading/requests.js";
import type { DrainAdmission } from "../admission.js";
import { countPod } from "../budget-status.js";
import type { Budget, Pod } from "../model.js";
import { Ground } from "../placement/ground.js";
import { assumePods } from "./assumed-pods.js";
import { indexBudgets } from "./budget-index.js";
import { readBudgets } from "./budgets.js";
import type { Inventory } from "./inventory.js";
import { type InputNode, readNodes, saysItsRoom } from "./nodes.js";
import { ownerFinder } from "./owners.js";
import { readPod } from "./pods.js";

const ASSUMED_NODE = "assumed-node";

export interface DrainableCluster {
  /** In order, with their pods counted. */
  readonly budgets: readonly Budget[];
  readonly nodes: ReadonlyMap<string, InputNode>;
  /** Every node that a Node or a pod names. */
  readonly podsByNode: ReadonlyMap<string, readonly Pod[]>;
  /** Its pods are those of the input, and not assumed from its workloads. */
  readonly isSnapshot: boolean;
  /** Where the assumed pods are, if there are no Nodes to place them on. */
  readonly assumedNode?: string;
  /** The scheduler's view of it, if some Node says how much room it has. */
  readonly ground?: Ground;
}

/**
 * A snapshot as it is, or else what the manifests would run. `wanted` are the nodes that are to be drained. Without
 * `admission`, nothing is scheduled.
 */
export function readCluster(
  inventory: Inventory,
  wanted: readonly string[],
  admission?: DrainAdmission,
): DrainableCluster {
  const budgets = readBudgets(inventory);
  const budgetsOf = indexBudgets(budgets);
  const findOwner = ownerFinder(inventory);
  const resources = new ResourceReader(inventory.engine.cluster.release);
  const nodes = readNodes(inventory, resources);
  const downNodes = new Map(
    [...nodes.values()].flatMap(({ name, health }) => (health ? [[name, health] as const] : [])),
  );
  const written = inventory.read("Pod", (each) => readPod(each, findOwner, budgetsOf, downNodes));

  const isSnapshot = written.some((pod) => pod.node !== "");
  const schedules = admission !== undefined && [...nodes.values()].some(saysItsRoom);
  const assumedNode = isSnapshot || schedules ? undefined : (wanted.find((name) => nodes.has(name)) ?? ASSUMED_NODE);
  const where = { node: assumedNode ?? "", daemons: schedules ? nodes.size : 1 };
  const unplaced = isSnapshot ? written : assumePods(inventory, written, where, budgetsOf);
  const ground = schedules ? new Ground({ inventory, admission, resources, nodes }, unplaced, isSnapshot) : undefined;

  const podsByNode = new Map<string, Pod[]>([...nodes.keys()].map((name) => [name, []]));
  for (const pod of ground?.pods ?? unplaced) {
    for (const budget of pod.budgets) countPod(budget, pod);
    const neighbours = podsByNode.get(pod.node);
    if (neighbours) neighbours.push(pod);
    else if (pod.node !== "") podsByNode.set(pod.node, [pod]);
  }
  return { budgets, nodes, podsByNode, isSnapshot, assumedNode, ground };
}
