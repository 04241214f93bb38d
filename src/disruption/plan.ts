// Which drains a request comes to.
import { matchesSelector } from "../api/label-selector.js";
import { parseSelector } from "../api/parse-selector.js";
import type { InputError } from "../api/result.js";
import { closest } from "../api/suggest.js";
import { compareText } from "../api/text.js";
import { UsageError } from "../api/usage-error.js";
import type { DrainableCluster } from "./input/cluster.js";
import type { DrainOptions } from "./report.js";

/** The most nodes that Kubernetes documents for one cluster. */
export const MOST_SURGE = 5000;

/** Throws for a request that makes no sense of any cluster. */
export function checkRequest(nodes: readonly string[], { selector, surge = 0 }: DrainOptions): void {
  if (selector !== undefined && nodes.length > 0) throw new UsageError("name nodes or give a selector, not both");
  if (selector !== undefined) parseSelector(selector);
  if (!Number.isInteger(surge) || surge < 0 || surge > MOST_SURGE) {
    throw new UsageError(`the surge must be a whole number of nodes from 0 to ${MOST_SURGE}`);
  }
}

function unknownNodes({ podsByNode, assumedNode }: DrainableCluster, nodes: readonly string[]): string[] {
  return nodes
    .filter((node) => !podsByNode.has(node))
    .map((node) => {
      const guess = closest(node, [...podsByNode.keys()]);
      const hint = guess ? `; did you mean "${guess}"?` : assumedNode ? "; with manifests alone, name no node" : "";
      return `no Node or Pod in the input names the node "${node}"${hint}`;
    });
}

/** The nodes that a selector picks, in name order. */
function selectNodes(nodes: DrainableCluster["nodes"], selector: string): string[] {
  const parsed = parseSelector(selector);
  return [...nodes.values()]
    .flatMap(({ name, labels }) => (matchesSelector(parsed, labels) ? name : []))
    .sort(compareText);
}

/** The nodes of each drain: those that are named or selected together, or else each on its own. */
export function plan(
  cluster: DrainableCluster,
  named: readonly string[],
  { selector, surge = 0 }: DrainOptions,
): { drains: string[][]; errors: InputError[] } {
  const { podsByNode, assumedNode, isSnapshot, ground } = cluster;
  const nodes = selector === undefined ? [...new Set(named)] : selectNodes(cluster.nodes, selector);
  const isEmpty = !isSnapshot && (ground?.pods ?? podsByNode.get(assumedNode ?? "") ?? []).length === 0;
  const mistakes = isEmpty
    ? ["nothing to drain: the input has no Pod on a node, and no workload with replicas"]
    : unknownNodes(cluster, nodes);
  if (selector !== undefined && nodes.length === 0)
    mistakes.push(`no Node in the input has labels that match "${selector}"`);
  if (surge > 0 && (!ground || (nodes.length > 0 && !nodes.some((node) => ground.nodes.has(node))))) {
    mistakes.push("a surge is made like the drained nodes, so the input needs their Nodes, with status.allocatable");
  }
  if (mistakes.length > 0) return { drains: [], errors: mistakes.map((message) => ({ message })) };
  if (nodes.length > 0) return { drains: [nodes], errors: [] };
  const each = assumedNode === undefined ? [...podsByNode.keys()].sort(compareText) : [assumedNode];
  return { drains: each.map((node) => [node]), errors: [] };
}
