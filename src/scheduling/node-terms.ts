// Node selectors, as pods and volumes have them.
import type { NodeSelectorRequirement, NodeSelectorTerm } from "../api/generated/built-in.js";
import { getKey } from "../api/json.js";
import type { Node } from "./model.js";

const INTEGER = /^[+-]?\d+$/;

function meets({ operator, values = [] }: NodeSelectorRequirement, value: string | undefined): boolean {
  if (value === undefined) return operator === "NotIn" || operator === "DoesNotExist";
  if (operator === "In" || operator === "NotIn") return values.includes(value) === (operator === "In");
  if (operator !== "Gt" && operator !== "Lt") return operator === "Exists";
  const [bound = ""] = values;
  if (!INTEGER.test(value) || !INTEGER.test(bound)) return false;
  return operator === "Gt" ? BigInt(value) > BigInt(bound) : BigInt(value) < BigInt(bound);
}

/** An empty term matches no node. The only field that a term can name is the node's name. */
export function matchesTerm({ matchExpressions = [], matchFields = [] }: NodeSelectorTerm, node: Node): boolean {
  for (const each of matchExpressions) if (!meets(each, getKey(node.labels, each.key))) return false;
  for (const each of matchFields) if (!meets(each, node.name)) return false;
  return matchExpressions.length + matchFields.length > 0;
}

export function matchesAnyTerm(terms: readonly NodeSelectorTerm[] | undefined, node: Node): boolean {
  if (terms === undefined) return true;
  for (const term of terms) if (matchesTerm(term, node)) return true;
  return false;
}

/** The names that the terms confine a pod to, if each of them names nodes. */
export function namedNodes(terms: readonly NodeSelectorTerm[] | undefined): Set<string> | undefined {
  const byTerm = (terms ?? []).map(({ matchFields = [] }) =>
    matchFields.filter(({ operator }) => operator === "In").map(({ values = [] }) => values),
  );
  if (byTerm.length === 0 || byTerm.some((lists) => lists.length === 0)) return undefined;
  return new Set(
    byTerm.flatMap(([first = [], ...rest]) => first.filter((name) => rest.every((each) => each.includes(name)))),
  );
}
