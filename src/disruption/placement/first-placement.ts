// With Nodes and workloads but no Pods, the workloads' pods are scheduled onto the empty nodes first.
import type { Node } from "../../scheduling/model.js";
import type { Scheduler } from "../../scheduling/scheduler.js";
import { isFinished, type Owner, type Pod } from "../model.js";
import { PLAIN_COURSE } from "./chance.js";
import type { Wish } from "./wishes.js";

export interface FirstPlacement {
  /** With its node, or pending. */
  readonly pod: Pod;
  readonly was: Pod;
}

/** A DaemonSet has a pod for each node. Those for the nodes that it does not run on are dropped. */
export function placeAssumed(
  pods: readonly Pod[],
  scheduler: Scheduler,
  wishOf: (pod: Pod) => Wish | undefined,
): FirstPlacement[] {
  const { nodes } = scheduler.layout;
  const placed = new Map<Pod, FirstPlacement>();
  const daemons = new Map<Owner, number>();

  function put(was: Pod, { demand }: Wish, node: Node | undefined): boolean {
    if (node === undefined) return false;
    const pod = { ...was, node: node.name };
    pod.resident = scheduler.bind(demand, node, pod);
    placed.set(was, { pod, was });
    return true;
  }

  let queue: { pod: Pod; wish: Wish }[] = [];
  for (const pod of pods) {
    const wish = isFinished(pod.phase) ? undefined : wishOf(pod);
    if (wish && pod.owner?.kind === "DaemonSet") {
      const index = daemons.get(pod.owner) ?? 0;
      daemons.set(pod.owner, index + 1);
      const node = nodes[index] as Node;
      if (scheduler.isEligible(wish.demand, node)) put(pod, wish, node);
    } else if (wish) queue.push({ pod, wish });
  }

  queue.sort((left, right) => right.wish.demand.priority - left.wish.demand.priority);
  // A pod may be waiting for one that it has an affinity for.
  for (let before = Number.POSITIVE_INFINITY; queue.length < before; ) {
    before = queue.length;
    const refused = new Set<Wish>();
    queue = queue.filter(({ pod, wish }) => {
      if (refused.has(wish)) return true;
      const { nodeName, demand } = wish;
      const node = nodeName
        ? nodes.find(({ name }) => name === nodeName)
        : scheduler.choose(demand, PLAIN_COURSE)?.node;
      if (!put(pod, wish, node)) refused.add(wish);
      return node === undefined;
    });
  }

  return pods.flatMap((was) => {
    if (isFinished(was.phase)) return { pod: was, was };
    return (
      placed.get(was) ??
      (was.owner?.kind === "DaemonSet" ? [] : { pod: { ...was, phase: "Pending", healthy: false }, was })
    );
  });
}
