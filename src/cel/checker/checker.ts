import type { Call, Has, Identifier, ListItem, Macro, Node, Select, StructLiteral } from "../ast.js";
import { typeNameOf } from "../convert.js";
import type { Place } from "../issues.js";
import {
  BOOL,
  type CelType,
  DYN,
  ERROR,
  isOptionalType,
  listOf,
  mapOf,
  optionalOf,
  parameterOf,
  typeOfType,
} from "../types.js";
import { macroType } from "./macro-types.js";
import type { Typing } from "./typing.js";
import { isDyn, isDynOrError, moreGeneral } from "./unifier.js";

/** Gives every node its type, and returns the nodes, children first. What is wrong is left in `typing.issues`. */
export function checkTypes(root: Node, typing: Typing): Node[] {
  const checker = new Checker(typing);
  checker.check(root);
  for (const node of checker.checked) {
    node.type = typing.unifier.resolve(node.type, true);
    if (node.kind !== "macro") continue;
    for (const variable of node.variables) variable.type = typing.unifier.resolve(variable.type, true);
  }
  return checker.checked;
}

/** With no container declared, a leading dot changes nothing. */
export function withoutLeadingDot(name: string): string {
  return name[0] === "." ? name.slice(1) : name;
}

class Checker {
  readonly checked: Node[] = [];
  /** The macros' variables that are in scope, the innermost last. */
  private readonly locals: Identifier[] = [];

  constructor(private readonly typing: Typing) {}

  check(node: Node): CelType {
    node.type = this.typeOf(node);
    this.checked.push(node);
    return node.type;
  }

  private typeOf(node: Node): CelType {
    const { typing } = this;
    switch (node.kind) {
      case "literal":
        return typing.declarations.types.get(typeNameOf(node.value)) ?? DYN;
      case "identifier":
        return this.lookUp(node.name) ?? typing.undeclared(node, node.name);
      case "select":
        return this.selectType(node);
      case "has":
        this.fieldType(node, node.fieldEnd);
        return BOOL;
      case "call":
        return this.callType(node);
      case "list": {
        let element: CelType | undefined;
        for (const item of node.items) element = this.join(element, this.itemType(item));
        return listOf(element ?? typing.unifier.unknown());
      }
      case "map": {
        let key: CelType | undefined;
        let value: CelType | undefined;
        for (const entry of node.entries) {
          key = this.join(key, this.check(entry.key));
          value = this.join(value, this.itemType(entry));
        }
        return mapOf(key ?? typing.unifier.unknown(), value ?? typing.unifier.unknown());
      }
      case "struct":
        return this.structType(node);
      case "macro":
        return macroType(
          node,
          typing,
          () => this.check(node.target),
          (body) => this.checkInScope(node, body),
        );
    }
  }

  private checkInScope({ variables }: Macro, body: Node): CelType {
    this.locals.push(...variables);
    const type = this.check(body);
    this.locals.length -= variables.length;
    return type;
  }

  private lookUp(written: string): CelType | undefined {
    const name = withoutLeadingDot(written);
    const { variables, types, structs } = this.typing.declarations;
    const variable = this.locals.findLast((local) => local.name === name)?.type ?? variables.get(name);
    if (variable) return variable;
    const type = structs?.(name) ?? types.get(name);
    return type && typeOfType(type);
  }

  /** `a.b.c` as one name, if it is a chain of plain fields that could be a declared name. */
  private dottedName(node: Node): string | undefined {
    if (node.kind === "identifier") {
      const { namespaces, structs } = this.typing.declarations;
      const name = withoutLeadingDot(node.name);
      return structs || namespaces.has(name) ? name : undefined;
    }
    if (node.kind !== "select" || node.optional) return undefined;
    const prefix = this.dottedName(node.operand);
    return prefix && `${prefix}.${node.field}`;
  }

  private selectType(node: Select): CelType {
    const name = this.dottedName(node);
    const declared = name === undefined ? undefined : this.lookUp(name);
    if (declared === undefined) return this.typing.unifier.resolve(this.fieldType(node, node.end));
    node.qualifiedName = name;
    return declared;
  }

  private fieldType(node: Select | Has, fieldEnd: number): CelType {
    const { typing } = this;
    const operand = typing.unifier.resolve(this.check(node.operand));
    const owner = isOptionalType(operand) ? parameterOf(operand) : operand;
    let type = DYN;
    if (owner.kind === "map") type = parameterOf(owner, 1);
    else if (owner.kind === "parameter") typing.unifier.fits(DYN, owner);
    else if (owner.kind === "object") {
      type = this.declaredField(owner, node.field, { start: fieldEnd - node.field.length, end: fieldEnd, at: node.at });
    } else if (!isDynOrError(owner)) {
      typing.report(node, `type '${typing.describe(owner)}' does not support field selection`);
    }
    return owner !== operand || (node.kind === "select" && node.optional) ? optionalOf(type) : type;
  }

  private declaredField(owner: CelType, name: string, place: Place): CelType {
    if (owner.fields === undefined) return this.typing.report(place, `unexpected failed resolution of '${owner.name}'`);
    const type = owner.fields.get(name);
    if (type) return type;
    this.typing.issues.push({ ...place, message: `undefined field '${name}'`, undefinedField: { owner, name } });
    return ERROR;
  }

  private callType(node: Call): CelType {
    const { typing } = this;
    const args: CelType[] = [];
    for (const arg of node.args) args.push(this.check(arg));
    if (node.name === "_&&_" || node.name === "_||_") {
      const wrong = node.args.filter((term) => !typing.unifier.fits(term.type, BOOL));
      for (const term of wrong) typing.mismatch(term, BOOL, term.type);
      return wrong.length > 0 ? ERROR : BOOL;
    }
    const prefix = node.target && this.dottedName(node.target);
    const name = prefix === undefined ? withoutLeadingDot(node.name) : `${prefix}.${node.name}`;
    if (typing.declarations.functions.has(name)) {
      node.name = name;
      if (prefix !== undefined) node.target = undefined;
    }
    if (node.target) args.unshift(this.check(node.target));
    return typing.apply(node, node.name, args, node.target !== undefined);
  }

  private itemType({ value, optional }: ListItem): CelType {
    const type = this.check(value);
    return optional ? this.unwrapped(value, type) : type;
  }

  private unwrapped(place: Place, type: CelType): CelType {
    if (isOptionalType(type)) return parameterOf(type);
    if (!isDyn(type)) this.typing.mismatch(place, optionalOf(type), type);
    return type;
  }

  /** Items of different types make a literal of `dyn` here. Whether that is allowed is judged later. */
  private join(previous: CelType | undefined, next: CelType): CelType {
    if (previous === undefined) return next;
    return this.typing.unifier.fits(previous, next) ? moreGeneral(previous, next) : DYN;
  }

  private structType(node: StructLiteral): CelType {
    const { typing } = this;
    const named = this.lookUp(node.typeName);
    if (named === undefined) return typing.undeclared(node, node.typeName);
    let type = parameterOf(named);
    if (named.kind !== "type") type = typing.report(node, `'${named.name}' is not a type`);
    else if (type.kind !== "object") type = typing.report(node, `'${type.name}' is not a message type`);
    const owner = type.kind === "object" ? type : { ...ERROR, name: withoutLeadingDot(node.typeName) };

    for (const field of node.fields) {
      const place = { start: Math.max(field.at - field.name.length, 0), end: field.at, at: field.at };
      const given = this.itemType(field);
      const wanted = this.declaredField(owner, field.name, place);
      if (typing.unifier.fits(wanted, given)) continue;
      const [expected, provided] = [typing.describe(wanted), typing.describe(given)];
      typing.report(
        place,
        `expected type of field '${field.name}' is '${expected}' but provided type is '${provided}'`,
      );
    }
    return type;
  }
}
