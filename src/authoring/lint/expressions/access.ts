import type { Node } from "../../../cel/ast.js";
import { ANY_ITEM } from "./shape.js";

/** One look into a value, however it is spelt. */
export interface Access {
  readonly owner: Node;
  readonly key: string | typeof ANY_ITEM;
  /** Only a `read` fails if the key is not there. */
  readonly mode: "read" | "optional" | "test";
  /** Where the key is written. */
  readonly offset: number;
}

export function textOf(node: Node | undefined): string | undefined {
  return node?.kind === "literal" && typeof node.value === "string" ? node.value : undefined;
}

export function accessOf(node: Node): Access | undefined {
  if (node.kind === "has") {
    return { owner: node.operand, key: node.field, mode: "test", offset: node.fieldEnd - node.field.length };
  }
  if (node.kind === "select" && node.qualifiedName === undefined) {
    const mode = node.optional ? "optional" : "read";
    return { owner: node.operand, key: node.field, mode, offset: node.end - node.field.length };
  }
  if (node.kind !== "call") return undefined;
  const [first, second] = node.args as [Node, Node];
  if (node.name === "_[_]" || node.name === "_[?_]") {
    const mode = node.name === "_[_]" ? "read" : "optional";
    return { owner: first, key: textOf(second) ?? ANY_ITEM, mode, offset: second.start };
  }
  const key = node.name === "@in" ? textOf(first) : undefined;
  return key === undefined ? undefined : { owner: second, key, mode: "test", offset: first.start };
}
