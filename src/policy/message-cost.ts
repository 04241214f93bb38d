import { childrenOf, type Node } from "../cel/ast.js";
import { COST_LIMIT } from "../cel/environment.js";
import { scanOfLength } from "../cel/library/cost.js";
import { MAX_OBJECT_BYTES } from "../manifest/limits.js";
import type { Expression } from "./expression.js";

/** The longest text that a node can give, if it only joins literals and fields of the request; else Infinity. */
function longestText(node: Node): number {
  if (node.kind === "literal") return String(node.value).length;
  if (node.kind === "identifier") return node.name === "variables" ? Infinity : MAX_OBJECT_BYTES;
  if (node.kind === "select") return longestText(node.operand);
  if (node.kind !== "call" || (node.name !== "_+_" && node.name !== "string")) return Infinity;
  return childrenOf(node).reduce((sum, child) => sum + longestText(child), 0);
}

/**
 * The most that these messages can be charged together. The server evaluates those of passing validations too, which
 * can be seen only if they exhaust the budget. Each stops at the limit for one expression, or a step beyond it.
 */
export function mostThatMessagesCost(messages: readonly (Expression | undefined)[]): number {
  return messages.reduce(
    (sum, each) => sum + (each?.program ? COST_LIMIT + scanOfLength(longestText(each.program.ast)) : 0),
    0,
  );
}
