// Follows the schemas through a policy's expressions, for one sort of request.
import { type Call, childrenOf, type Macro, type Node } from "../../../cel/ast.js";
import { type CelType, DYN, listOf, STRING } from "../../../cel/types.js";
import type { CompiledPolicy } from "../../../policy/compile.js";
import type { Expression } from "../../../policy/expression.js";
import { accessOf } from "./access.js";
import type { Constants } from "./constants.js";
import { guardsOf } from "./guards.js";
import { overloadsFor } from "./operands.js";
import { ANY_ITEM, classOf, either, fieldOf, itemOf, type Shape, UNKNOWN } from "./shape.js";

type Names = ReadonlyMap<string, Shape>;

export class Inference {
  private readonly shapes = new Map<Node, Shape>();
  private readonly truths = new Map<Node, boolean>();
  private readonly variables = new Map<string, Expression>();
  private readonly uses = new Map<Node, Expression>();

  constructor(
    policy: CompiledPolicy,
    roots: Names,
    private readonly constants: Constants,
    private readonly alwaysHas: (owner: Shape, field: string) => boolean,
  ) {
    const names = new Map([...policy.variablesByName].map(([name, expression]) => [expression, name]));
    for (const expression of policy.all) {
      if (expression.program) this.infer(expression.program.ast, roots, expression);
      const name = names.get(expression);
      if (name !== undefined) this.variables.set(name, expression);
    }
  }

  shapeOf(node: Node): Shape {
    return this.shapes.get(node) ?? UNKNOWN;
  }

  /** The value of a condition that is the same for every such request. */
  truthOf(node: Node): boolean | undefined {
    return this.truths.get(node);
  }

  /** The variable that `node` stands for, if it is `variables.name`. */
  variableAt(node: Node): Expression | undefined {
    return this.uses.get(node);
  }

  isFull(node: Node): boolean {
    const access = accessOf(node);
    if (!access || access.key === ANY_ITEM) return false;
    const owner = this.shapeOf(access.owner);
    const isNamed = !accessOf(access.owner) || this.variableAt(access.owner) !== undefined;
    return (
      !owner.absent && ((isNamed && !owner.optional) || this.isFull(access.owner)) && this.alwaysHas(owner, access.key)
    );
  }

  private infer(node: Node, names: Names, within: Expression): Shape {
    if (node.kind !== "macro") for (const child of childrenOf(node)) this.infer(child, names, within);
    const shape = node.kind === "macro" ? this.ofMacro(node, names, within) : this.ofNode(node, names);
    this.shapes.set(node, shape);
    const truth = this.decide(node) ?? (shape.type.kind === "bool" ? this.constants.truthOf(node, within) : undefined);
    if (truth !== undefined) this.truths.set(node, truth);
    return shape;
  }

  private ofNode(node: Node, names: Names): Shape {
    if (node.kind === "identifier") return names.get(node.name) ?? plain(node.type);
    if (node.kind === "select" && node.operand.kind === "identifier" && node.operand.name === "variables") {
      const variable = this.variables.get(node.field);
      if (variable?.program) {
        this.uses.set(node, variable);
        return node.optional ? UNKNOWN : this.shapeOf(variable.program.ast);
      }
    }
    const access = accessOf(node);
    if (access && access.mode !== "test") {
      const field = fieldOf(this.shapeOf(access.owner), access.key);
      const type = field.type.kind === "dyn" && !field.absent ? plain(node.type).type : field.type;
      return { ...field, type, optional: field.optional || access.mode === "optional" };
    }
    if (node.kind === "list") {
      const items = node.items.map(({ value, optional }) => (optional ? UNKNOWN : this.shapeOf(value)));
      return { type: node.type, item: items.reduce(either, { type: DYN, absent: true }) };
    }
    return node.kind === "call" ? this.ofCall(node) : plain(node.type);
  }

  private ofCall(call: Call): Shape {
    const operands = childrenOf(call).map((child) => this.shapeOf(child));
    const [first = UNKNOWN, second = UNKNOWN, third = UNKNOWN] = operands;
    if (call.name === "_?_:_") {
      const truth = this.truthOf(call.args[0] as Node);
      return truth === undefined ? either(second, third) : truth ? second : third;
    }
    if (call.name === "value") return { ...first, optional: false };
    if (call.name === "orValue") {
      if (call.target && this.isFull(call.target)) return { ...first, optional: false };
      // `{}` in place of a struct leaves the struct's fields as the ones to expect.
      const isFiller = classOf(second) === "map" && !second.schema;
      return first.absent
        ? second
        : isFiller
          ? { ...first, optional: false }
          : either({ ...first, optional: false }, second);
    }
    if (call.name === "_+_" && classOf(first) === "list" && classOf(second) === "list") return either(first, second);
    if (call.type.kind !== "dyn") return plain(call.type);
    const [only, ...others] = overloadsFor(call, operands);
    return only && others.length === 0 && only.result.parameters.length === 0 ? plain(only.result) : UNKNOWN;
  }

  private ofMacro(macro: Macro, outer: Names, within: Expression): Shape {
    const target = this.infer(macro.target, outer, within);
    const [first, second] = macro.variables;
    const isOverMap = classOf(target) === "map";
    const names = new Map(outer);
    if (macro.name.startsWith("opt")) names.set(first.name, { ...target, optional: false });
    else if (!second) names.set(first.name, isOverMap ? { type: STRING } : itemOf(target));
    else names.set(first.name, plain(first.type)).set(second.name, fieldOf(target, ANY_ITEM));

    if (macro.condition) this.infer(macro.condition, names, within);
    const made = macro.transform && this.infer(macro.transform, names, within);
    if (macro.name === "optMap") return { ...(made ?? UNKNOWN), optional: true };
    if (macro.name === "sortBy") return target;
    if (macro.type.kind !== "list") return plain(macro.type);
    const assured = [...(target.assured ?? []), ...(macro.condition ? guardsOf(macro.condition, true, this) : [])];
    return { type: listOf(DYN), item: made ?? names.get(first.name), assured };
  }

  /** What follows from the schema or from the parts alone, though the whole depends on the request. */
  private decide(node: Node): boolean | undefined {
    const variable = this.variableAt(node)?.program;
    if (variable) return this.truthOf(variable.ast);
    const access = accessOf(node);
    if (access?.mode === "test") {
      const owner = this.shapeOf(access.owner);
      if (fieldOf(owner, access.key).absent) return false;
      return (classOf(owner) !== "list" && this.isFull(node)) || undefined;
    }
    if (node.kind !== "call") return undefined;
    const parts = childrenOf(node);
    const truths = parts.map((part) => this.truthOf(part));
    switch (node.name) {
      case "hasValue":
        return this.shapeOf(parts[0] as Node).absent ? false : this.isFull(parts[0] as Node) || undefined;
      case "!_":
        return truths[0] === undefined ? undefined : !truths[0];
      case "_&&_":
      case "_||_": {
        const decisive = node.name === "_||_";
        return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
      }
      case "_==_":
      case "_!=_": {
        const [other, ...more] = parts.filter((part) => part.kind !== "literal" || part.value !== null);
        const shape = other && more.length === 0 ? this.shapeOf(other) : undefined;
        const isObject = shape?.path?.length === 1 && /^(?:object|oldObject)$/.test(shape.path[0]);
        return isObject ? (shape.absent === true) === (node.name === "_==_") : undefined;
      }
      default:
        return undefined;
    }
  }
}

/** The checker's own type, where that says something of the value at run time. */
function plain(type: CelType): Shape {
  return type.kind === "parameter" || type.kind === "opaque" ? UNKNOWN : { type };
}
