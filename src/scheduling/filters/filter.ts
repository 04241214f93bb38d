import type { Release } from "../../releases/release.js";
import type { Layout } from "../layout.js";
import type { Demand, Node, NodeState, Refusal } from "../model.js";
import type { Counter } from "../topology.js";

/** A filter that needs only the pod's requests, ports and choice of nodes, and one state of one node. */
export type LocalFilter = (demand: Demand, node: Node, state: NodeState, release: Release) => Refusal | undefined;

/** A filter that is set up once for a pod. Undefined if it has nothing to say of that pod. */
export type Filter = (demand: Demand, layout: Layout) => Check | undefined;

export interface Check {
  refusal(node: Node): Refusal | undefined;
  /** The counts of other nodes that its answer depends on. */
  readonly reads?: readonly Counter[];
  /** No pod's leaving changes its answer. */
  readonly isFixed?: boolean;
}
