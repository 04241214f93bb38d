// The most that an expression may cost, as a server works it out when it is given a CRD.
import type { Release } from "../../releases/release.js";
import type { Call, ListLiteral, Macro, MapLiteral, Node, Select } from "../ast.js";
import { weightOf } from "../library/cost.js";
import type { Overload } from "../library/overload.js";
import { isInt } from "../numbers.js";
import { isOptionalType } from "../types.js";
import { type Formula, NEW_LIST, NEW_MAP, NEW_OBJECT } from "./formulas.js";
import { type Contents, eitherContents, type Known, Sizes, trailOf } from "./knowledge.js";
import { estimateMacro, type Scope, type Walk } from "./macros.js";
import { either, exactly, larger, type Size, sum } from "./size.js";
import { type Extent, Trail } from "./trail.js";

/** `root` is checked. `self` gives the sizes of the value that it is about. */
export function estimateCost(root: Node, self: Extent, release: Release): bigint {
  return new Estimator(self, release).visit(root, new Map()).cost;
}

const costOfAll = (parts: readonly Known[]): bigint => parts.reduce((total, { cost }) => sum(total, cost), 0n);

/** The step that an overload takes into its first argument, if it is plain indexing. */
function indexStep({ name, parameters: [container] }: Overload): string | undefined {
  if (name !== "_[_]" || container === undefined || isOptionalType(container)) return undefined;
  return container.kind === "list" ? "@items" : "@values";
}

class Estimator implements Walk {
  readonly sizes: Sizes;
  readonly sizesLoops: boolean;

  constructor(
    self: Extent,
    private readonly release: Release,
  ) {
    this.sizes = new Sizes(self, release);
    this.sizesLoops = release.has("cel-estimates-loop-results");
  }

  visit(node: Node, scope: Scope): Known {
    const { type } = node;
    switch (node.kind) {
      case "literal": {
        const literal = type.kind === "int" && isInt(node.value) ? BigInt(node.value) : undefined;
        return { type, cost: 0n, size: exactly(weightOf(node.value)), literal };
      }
      case "identifier":
        return { type, cost: 1n, ...(scope.get(node.name)?.() ?? { trail: Trail.NONE.to(node.name) }) };
      case "select":
        return this.select(node, scope);
      case "has":
        return { type, cost: this.visit(node.operand, scope).cost };
      case "call":
        return this.call(node, scope);
      case "list":
      case "map":
        return this.collection(node, scope);
      case "struct":
        return {
          type,
          cost: sum(BigInt(NEW_OBJECT), costOfAll(node.fields.map(({ value }) => this.visit(value, scope)))),
        };
      case "macro":
        return estimateMacro(node, scope, this);
    }
  }

  private select({ type, operand, field, optional, qualifiedName }: Select, scope: Scope): Known {
    if (qualifiedName !== undefined) return { type, cost: 1n, trail: Trail.NONE.to(qualifiedName) };
    const owner = this.visit(operand, scope);
    // cel-go oddity: `?.` is a call, which leaves the schema behind; and a field of a `dyn` is free.
    if (optional) return { type, cost: sum(owner.cost, 1n) };
    const isTyped = owner.type.kind === "map" || owner.type.kind === "object";
    return { type, cost: sum(owner.cost, isTyped ? 1n : 0n), trail: trailOf(owner).to(field) };
  }

  private collection(node: ListLiteral | MapLiteral, scope: Scope): Known {
    const visit = (part: Node): Known => this.sizes.settled(this.visit(part, scope));
    const entries: Known[][] =
      node.kind === "list"
        ? node.items.map(({ value }) => [visit(value)])
        : node.entries.map(({ key, value }) => [visit(key), visit(value)]);
    const sizeAt = (index: number): Size =>
      entries.length === 0
        ? exactly(0)
        : entries.map((entry) => this.sizes.of(entry.at(index) as Known)).reduce(either);
    const contents: Contents = {
      kind: node.kind,
      keys: node.kind === "list" ? exactly(1) : sizeAt(0),
      values: sizeAt(-1),
    };
    return {
      type: node.type,
      cost: sum(BigInt(node.kind === "list" ? NEW_LIST : NEW_MAP), costOfAll(entries.flat())),
      size: exactly(entries.length),
      contents: this.sizes.followsContents ? contents : undefined,
    };
  }

  private call(node: Call, scope: Scope): Known {
    const { sizes } = this;
    const { type, name, target } = node;
    if (name === "dyn" && sizes.followsContents) {
      const value = this.visit(node.args[0] as Node, scope);
      return { type, cost: sum(value.cost, 1n), size: sizes.find(value), contents: value.contents };
    }
    // The receiver comes last here, which matters to the trails.
    const operands = node.args.map((arg) => sizes.settled(this.visit(arg, scope)));
    if (target) operands.unshift(sizes.settled(this.visit(target, scope)));
    if (name === "_&&_" || name === "_||_") return { type, cost: costOfAll(operands) };
    if (name !== "_?_:_") return this.apply(node, operands);

    const [test, yes, no] = operands as [Known, Known, Known];
    const cost = sum(test.cost, larger(yes.cost, no.cost));
    return {
      type,
      cost,
      size: either(sizes.of(yes), sizes.of(no)),
      contents: eitherContents(yes.contents, no.contents),
    };
  }

  apply({ type, overloads = [] }: Call | Macro, args: readonly Known[]): Known {
    const { sizes } = this;
    const [first, second] = args;
    const result: Omit<Known, "cost"> & { cost: bigint } = { type, cost: 0n };
    let size: Size | undefined;
    for (const overload of overloads) {
      const operands = args.map((arg) => sizes.operand(arg)) as unknown as Parameters<Formula>[0];
      const estimate = overload.cost.estimate(operands, this.release);
      result.cost = larger(result.cost, estimate.cost);
      if (estimate.size) size = size ? either(size, estimate.size) : estimate.size;
      if (overload.name === "_+_" && estimate.size) result.contents = eitherContents(first?.contents, second?.contents);
      const step = indexStep(overload);
      if (first && step) {
        result.trail = trailOf(first).to(step);
        size = first.contents?.values;
      }
      if (sizes.followsContents) size ??= sizes.find(result);
    }
    return { ...result, size, cost: sum(result.cost, costOfAll(args)) };
  }
}
