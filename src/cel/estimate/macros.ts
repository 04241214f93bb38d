// The server estimates the loop that a macro expands to. The comments name the parts of it that the tree does not have.
import type { Identifier, Macro, Node } from "../ast.js";
import { DYN, listOf } from "../types.js";
import { NEW_LIST, NEW_MAP } from "./formulas.js";
import { type Known, type Sizes, trailOf } from "./knowledge.js";
import { either, exactly, product, sum, upTo } from "./size.js";
import { Trail } from "./trail.js";

/** Gives what is known of a variable, each time that it is read. */
export type Variable = () => Omit<Known, "type" | "cost">;
export type Scope = ReadonlyMap<string, Variable>;

export interface Walk {
  readonly sizes: Sizes;
  /** Before 1.30 a loop's result has no size. */
  readonly sizesLoops: boolean;
  visit(node: Node, scope: Scope): Known;
  /** The dearest of the overloads that the checker found possible. */
  apply(site: Macro, operands: readonly Known[]): Known;
}

const [LIST, MAP] = [BigInt(NEW_LIST), BigInt(NEW_MAP)];

function loopScope({ variables }: Macro, range: Known, outer: Scope, { sizes }: Walk): Scope {
  const scope = new Map(outer);
  const kind = range.contents?.kind ?? range.type.kind;
  const [first, second] = variables;
  if (!sizes.followsContents) {
    const step = kind === "list" ? "@items" : kind === "map" ? "@keys" : undefined;
    return scope.set(first.name, () => ({ trail: step && trailOf(range).to(step) }));
  }
  function declare({ name }: Identifier, step: string, part: "keys" | "values"): void {
    const variable = { trail: trailOf(range).to(step), fallback: range.contents?.[part] };
    scope.set(name, () => variable);
  }
  if (second || kind !== "list") declare(first, kind === "list" ? "@indices" : "@keys", "keys");
  if (second || kind === "list") declare(second ?? first, kind === "list" ? "@items" : "@values", "values");
  return scope;
}

/** What a loop costs besides its range and its body: once, and for each item. */
const OVERHEADS: Readonly<Partial<Record<Macro["name"], readonly [once: bigint, each: bigint]>>> = {
  all: [1n, 3n], // result; whether to go on, and result && …
  exists: [1n, 4n],
  exists_one: [2n, 2n], // result == 1; result + 1
  existsOne: [2n, 2n],
  transformMap: [MAP + 1n, 3n], // {} and result; @mapInsert(result, key, …)
  transformMapEntry: [MAP + 1n, 2n],
};
const LIST_OVERHEAD = [LIST + 1n, LIST + 2n] as const; // [] and result; result + […]

function loop(macro: Macro, range: Known, outer: Scope, walk: Walk): Known {
  const { sizes } = walk;
  const scope = loopScope(macro, range, outer, walk);
  const test = macro.condition && walk.visit(macro.condition, scope);
  const made = macro.name === "filter" ? macro.variables[0] : macro.transform;
  const item = made && walk.visit(made, scope);
  const itemSize = item && sizes.of(item);

  const [once, each] = OVERHEADS[macro.name] ?? LIST_OVERHEAD;
  const count = sizes.of(range);
  const cost = sum(range.cost, once, product(count.max, sum(each, test?.cost ?? 0n, item?.cost ?? 0n)));
  if (!sizes.followsContents) return { type: macro.type, cost, size: walk.sizesLoops ? count : undefined };
  if (itemSize === undefined) return { type: macro.type, cost };
  const contents =
    macro.name in OVERHEADS ? undefined : { kind: "list" as const, keys: exactly(1), values: upTo(itemSize.max) };
  return { type: macro.type, cost, size: count, contents };
}

/** The list is bound to a name, mapped to its keys, and sorted by them. */
function sortBy(macro: Macro, list: Known, scope: Scope, walk: Walk): Known {
  const named: Known = { ...list, cost: 1n, fallback: walk.sizes.find(list), size: undefined };
  const keys = loop({ ...macro, type: listOf(DYN) }, { ...named }, scope, walk);
  const sorted = walk.apply(macro, [named, keys]);
  return { ...sorted, cost: sum(LIST, list.cost, sorted.cost) };
}

/** `target.hasValue() ? optional.of(transform) : optional.none()`, with the variable bound to `target.value()`. */
function optionalMap(macro: Macro, target: Known, outer: Scope, walk: Walk): Known {
  const { sizes } = walk;
  const [{ name }] = macro.variables;
  const scope = sizes.followsContents ? new Map(outer).set(name, () => ({ trail: Trail.NONE })) : outer;
  const mapped = walk.visit(macro.transform as Node, scope);
  const wraps = macro.name === "optMap";
  const cost = sum(target.cost, 1n, LIST, target.cost, 1n, mapped.cost, wraps ? 1n : 0n);
  const none = sizes.of({ type: macro.type, cost: 0n });
  return { type: macro.type, cost, size: wraps ? none : either(sizes.of(mapped), none) };
}

export function estimateMacro(macro: Macro, scope: Scope, walk: Walk): Known {
  const target = walk.visit(macro.target, scope);
  if (macro.name === "optMap" || macro.name === "optFlatMap") return optionalMap(macro, target, scope, walk);
  if (macro.name === "bind") {
    // A loop over an empty list, whose accumulator is the variable and has no trail.
    const body = walk.visit(
      macro.transform as Node,
      new Map(scope).set(macro.variables[0].name, () => ({ trail: Trail.NONE })),
    );
    return { ...body, cost: sum(LIST, target.cost, body.cost) };
  }
  return (macro.name === "sortBy" ? sortBy : loop)(macro, target, scope, walk);
}
