import type { Overload } from "./library/overload.js";
import type { CelType } from "./types.js";
import type { Value } from "./values.js";

/** Offsets into the source, in UTF-16 units as JavaScript counts them; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

interface Base extends Range {
  /** Where the server's caret points for this node: an operator, a call's `(`, a selection's dot. */
  readonly at: number;
  /** `dyn` until checked. */
  type: CelType;
}

export interface Literal extends Base {
  readonly kind: "literal";
  readonly value: Value;
}

export interface Identifier extends Base {
  readonly kind: "identifier";
  readonly name: string;
}

/** `operand.field`, or `operand.?field`. The field's name ends where the node does. */
export interface Select extends Base {
  readonly kind: "select";
  readonly operand: Node;
  readonly field: string;
  readonly optional: boolean;
  /** Set by the checker when the whole chain is one declared name, as `authorizer.requestResource` is. */
  qualifiedName: string | undefined;
}

/** `has(operand.field)`. */
export interface Has extends Base {
  readonly kind: "has";
  readonly operand: Node;
  readonly field: string;
  readonly fieldEnd: number;
}

/**
 * A function, a method or an operator. Operators have cel-go's names: `_&&_`, `!_`, `_[_]`, `_[?_]`, `_?_:_`, `@in`.
 * A run of `&&` or of `||` is one call with all its terms.
 */
export interface Call extends Base {
  readonly kind: "call";
  /** The checker turns `sets` `.contains(…)` into the function `sets.contains`, with no target. */
  name: string;
  target: Node | undefined;
  readonly args: readonly Node[];
  /** The overloads that the checker found possible. */
  overloads: readonly Overload[];
}

export interface ListItem {
  readonly value: Node;
  readonly optional: boolean;
}

export interface ListLiteral extends Base {
  readonly kind: "list";
  readonly items: readonly ListItem[];
}

export interface MapLiteral extends Base {
  readonly kind: "map";
  readonly entries: readonly (ListItem & { readonly key: Node })[];
}

export interface StructLiteral extends Base {
  readonly kind: "struct";
  readonly typeName: string;
  readonly fields: readonly (ListItem & { readonly name: string; readonly at: number })[];
}

export type MacroName =
  | "all"
  | "exists"
  | "exists_one"
  | "existsOne"
  | "map"
  | "filter"
  | "transformList"
  | "transformMap"
  | "transformMapEntry"
  | "sortBy"
  | "bind"
  | "optMap"
  | "optFlatMap";

/** `target.name(variables…, condition, transform)`. A macro has a condition, a transform or both. */
export interface Macro extends Base {
  readonly kind: "macro";
  readonly name: MacroName;
  readonly target: Node;
  readonly variables: readonly [Identifier] | readonly [Identifier, Identifier];
  readonly condition: Node | undefined;
  readonly transform: Node | undefined;
  /** For `sortBy`: the ways to sort that the checker found possible. */
  overloads?: readonly Overload[];
}

export type Node = Literal | Identifier | Select | Has | Call | ListLiteral | MapLiteral | StructLiteral | Macro;

/** The nodes that are evaluated to give `node`, in source order. */
export function childrenOf(node: Node): readonly Node[] {
  switch (node.kind) {
    case "literal":
    case "identifier":
      return [];
    case "select":
      return node.qualifiedName === undefined ? [node.operand] : [];
    case "has":
      return [node.operand];
    case "call":
      return node.target === undefined ? node.args : [node.target, ...node.args];
    case "list":
      return node.items.map((item) => item.value);
    case "map":
      return node.entries.flatMap((entry) => [entry.key, entry.value]);
    case "struct":
      return node.fields.map((field) => field.value);
    case "macro":
      return [node.target, node.condition, node.transform].filter((child) => child !== undefined);
  }
}

/** Visits `node` and all below it, parents first. */
export function walk(node: Node, visit: (node: Node) => void): void {
  visit(node);
  for (const child of childrenOf(node)) walk(child, visit);
}
