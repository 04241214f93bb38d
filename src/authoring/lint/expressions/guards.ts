import { childrenOf, type Node } from "../../../cel/ast.js";
import type { Expression } from "../../../policy/expression.js";
import { accessOf } from "./access.js";
import { fieldOf, keyOf, type Shape } from "./shape.js";

/** What is known of the nodes of an expression. */
export interface Knowledge {
  shapeOf(node: Node): Shape;
  truthOf(node: Node): boolean | undefined;
  variableAt(node: Node): Expression | undefined;
}

/** The paths that are sure to exist once `condition` has had that outcome. */
export function guardsOf(condition: Node, outcome: boolean, known: Knowledge): string[] {
  const found = new Set<string>();
  const seen = new Map<boolean | undefined, Set<Node>>([true, false, undefined].map((each) => [each, new Set()]));

  /** With no outcome, the node is a value in a test that we cannot follow. Its own guards get the benefit of the doubt. */
  function visit(node: Node, is: boolean | undefined): void {
    if (seen.get(is)?.has(node)) return;
    seen.get(is)?.add(node);
    const variable = known.variableAt(node)?.program;
    if (variable) return visit(variable.ast, is);

    const access = accessOf(node);
    const field = access && fieldOf(known.shapeOf(access.owner), access.key);
    if (access && field?.path && (access.mode !== "read" || field.optional) && is !== false)
      found.add(keyOf(field.path));

    if (is === undefined || (node.kind !== "call" && node.kind !== "macro")) {
      for (const child of is === false && access?.mode === "test" ? [] : childrenOf(node)) visit(child, undefined);
    } else if (node.kind === "macro") {
      const holdsForAll = node.name === (is ? "all" : "exists");
      if (holdsForAll && node.condition) visit(node.condition, is);
      // `keys.exists(k, k == "team")` is another way to ask for a key.
      if (!holdsForAll) for (const key of keysComparedIn(node.condition)) addKey(node.target, key);
      visit(node.target, undefined);
    } else if (node.name === "!_") visit(node.args[0] as Node, !is);
    else if (node.name === "_&&_" || node.name === "_||_") {
      const open = node.args.filter((term) => known.truthOf(term) === undefined);
      if (is === (node.name === "_&&_") || open.length === 1) for (const term of open) visit(term, is);
    } else if (!(is === false && (access?.mode === "test" || node.name === "hasValue"))) {
      for (const child of childrenOf(node)) visit(child, undefined);
    }
  }

  function addKey(owner: Node, key: string): void {
    const { path } = known.shapeOf(owner);
    if (path) found.add(keyOf([...path, key]));
  }

  visit(condition, outcome);
  return [...found];
}

function keysComparedIn(node: Node | undefined): string[] {
  if (node?.kind === "literal") return typeof node.value === "string" ? [node.value] : [];
  return node?.kind === "call" ? node.args.flatMap(keysComparedIn) : [];
}
