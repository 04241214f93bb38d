import { childrenOf, type Node } from "../../../cel/ast.js";
import type { Expression } from "../../../policy/expression.js";
import { accessOf, textOf } from "./access.js";
import { fieldOf, keyOf, type Path, type Shape } from "./shape.js";

/** What is known of the nodes of an expression. */
export interface Knowledge {
  shapeOf(node: Node): Shape;
  truthOf(node: Node): boolean | undefined;
  variableAt(node: Node): Expression | undefined;
  /** Whether the field that `node` reads or tests is always there, and so is all on the way to it. */
  isFull(node: Node): boolean;
}

/** In a guard, it comes between a field's path and the text that the field is known to have. */
const IS = "==";
/** A guard of its own: some kinds do not get this far, and only a param or the request's content says which. */
export const UNKNOWN_KINDS: string = keyOf(["kinds"]);

/** The fields that the guards give a value. */
export function valuesIn(guards: Iterable<string>): { path: Path; value: string }[] {
  const paths = [...guards].filter((each) => each.includes(`"${IS}"`)).map((each) => JSON.parse(each) as Path);
  return paths
    .filter((path) => path.at(-2) === IS)
    .map(([root, ...steps]) => ({ path: [root, ...steps.slice(0, -2)], value: String(steps.at(-1)) }));
}

const KIND_FIELDS =
  /^(?:(?:object|oldObject)\.kind|request\.(?:kind|resource|requestKind|requestResource)\.(?:kind|resource))$/;

/** Whether the kind has a say in a condition that the kind alone does not settle. */
function weighsKind(condition: Node, known: Knowledge): boolean {
  const seen = new Set<Node>();
  function visit(node: Node): boolean {
    if (seen.has(node) || known.truthOf(node) !== undefined) return false;
    seen.add(node);
    const variable = known.variableAt(node)?.program;
    if (variable) return visit(variable.ast);
    return KIND_FIELDS.test(known.shapeOf(node).path?.join(".") ?? "") || childrenOf(node).some(visit);
  }
  return visit(condition);
}

/** The paths that are sure to exist, and the values that they are sure to have, once `condition` has had that outcome. */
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
      else {
        // Any one of the terms may have settled it.
        const [first = [], ...others] = open.map((term) => guardsOf(term, is, known));
        for (const guard of first) if (others.every((each) => each.includes(guard))) found.add(guard);
      }
    } else if (!(is === false && (access?.mode === "test" || node.name === "hasValue"))) {
      if (node.name === (is ? "_==_" : "_!=_")) addValue(node.args);
      for (const child of childrenOf(node)) visit(child, undefined);
    }
  }

  function addKey(owner: Node, key: string): void {
    const { path } = known.shapeOf(owner);
    if (path) found.add(keyOf([...path, key]));
  }

  function addValue(sides: readonly Node[]): void {
    const value = sides.map(textOf).find((text) => text !== undefined);
    for (const side of sides) {
      // Against any other text than its fallback, `a.?b.orValue('')` is as good as `a.b`.
      const hasOtherFallback =
        side.kind === "call" && side.name === "orValue" && ![value, undefined].includes(textOf(side.args[0]));
      const { path } = known.shapeOf(hasOtherFallback && side.target ? side.target : side);
      if (path && value !== undefined) found.add(keyOf([...path, IS, value]));
    }
  }

  visit(condition, outcome);
  if (weighsKind(condition, known)) found.add(UNKNOWN_KINDS);
  return [...found];
}

function keysComparedIn(node: Node | undefined): string[] {
  if (node?.kind === "literal") return typeof node.value === "string" ? [node.value] : [];
  return node?.kind === "call" ? node.args.flatMap(keysComparedIn) : [];
}
