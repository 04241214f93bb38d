// A node must have all the labels of the pod's node selector, and match one term of its required node affinity.
import { getKey } from "../../api/json.js";
import type { Node, NodeChoice } from "../model.js";
import { matchesAnyTerm } from "../node-terms.js";
import type { LocalFilter } from "./filter.js";

export function accepts({ nodeSelector, nodeTerms }: NodeChoice, node: Node): boolean {
  for (const key in nodeSelector) if (getKey(node.labels, key) !== nodeSelector[key]) return false;
  return matchesAnyTerm(nodeTerms, node);
}

export const nodeAffinity: LocalFilter = ({ nodes }, node) =>
  accepts(nodes, node) ? undefined : "node(s) didn't match Pod's node affinity/selector";
