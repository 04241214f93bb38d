import type { Call, Node } from "../ast.js";
import { withoutLeadingDot } from "../checker/checker.js";
import { goTypeOf } from "../convert.js";
import type { Declarations } from "../declarations.js";
import { MapBuilder } from "../maps.js";
import { numberIn } from "../numbers.js";
import { Bytes, CelError, type Result, TypeValue, type Value } from "../values.js";
import { implementationOf } from "./dispatch.js";

const CONVERSIONS: ReadonlySet<string> = new Set([
  "bool",
  "bytes",
  "double",
  "duration",
  "dyn",
  "int",
  "string",
  "timestamp",
  "type",
  "uint",
]);

/**
 * The value of a node that the server works out when it creates the program, which then costs nothing: a literal, a
 * type's name, a list or map of constants, a conversion of one, and a search of an empty list. `1 + 1` is not one.
 */
export function constantOf(node: Node, declarations: Declarations): Result | undefined {
  switch (node.kind) {
    case "literal":
      return node.value;
    case "identifier":
    case "select": {
      if (node.type.kind !== "type") return undefined;
      const name = node.kind === "select" ? node.qualifiedName : withoutLeadingDot(node.name);
      if (name === undefined) return undefined;
      return declarations.types.has(name) ? new TypeValue(name) : new CelError(`reference to undefined type: ${name}`);
    }
    case "list": {
      const items: Value[] = [];
      for (const { value, optional } of node.items) {
        const item = optional ? undefined : constantOf(value, declarations);
        if (item === undefined || item instanceof CelError) return item;
        items.push(item);
      }
      return items;
    }
    case "map": {
      const builder = new MapBuilder();
      for (const entry of node.entries) {
        const key = entry.optional ? undefined : constantOf(entry.key, declarations);
        if (key === undefined || key instanceof CelError || key instanceof Bytes) return undefined;
        const value = constantOf(entry.value, declarations);
        if (value === undefined || value instanceof CelError) return value;
        builder.set(key, value);
      }
      return builder.map;
    }
    case "call": {
      if (node.name === "@in") return constantListOf(node, declarations)?.length === 0 ? false : undefined;
      const argument = CONVERSIONS.has(node.name) ? constantArgument(node, 0, declarations) : undefined;
      if (argument === undefined || argument instanceof CelError) return argument;
      return implementationOf(node.overloads, declarations)(argument);
    }
    default:
      return undefined;
  }
}

/** Counts a method's receiver as its first argument. */
export function constantArgument(
  { target, args }: Call,
  index: number,
  declarations: Declarations,
): Result | undefined {
  const argument = target === undefined ? args[index] : index === 0 ? target : args[index - 1];
  return argument && constantOf(argument, declarations);
}

function searchesList({ overloads }: Call): boolean {
  return overloads.length === 1 && overloads[0]?.parameters[1]?.kind === "list";
}

/** The list of `x in list`, if it is constant and the checker knows it for a list. */
export function constantListOf(call: Call, declarations: Declarations): readonly Value[] | undefined {
  const list = searchesList(call) ? constantArgument(call, 1, declarations) : undefined;
  return Array.isArray(list) ? list : undefined;
}

/** Why a value cannot be an index, if it cannot. */
export function keyProblem(key: Value): CelError | undefined {
  const usable = typeof key === "string" || typeof key === "boolean" || numberIn(key) !== undefined;
  return usable ? undefined : new CelError(`invalid qualifier type: ${goTypeOf(key)}`);
}

/** Why the server cannot create a program for a well-typed node, if it cannot. */
export function creationProblem(node: Node, declarations: Declarations): string | undefined {
  if (node.kind === "list" || node.kind === "map") return undefined;
  const constant = constantOf(node, declarations);
  if (constant instanceof CelError) return constant.message;
  if (node.kind !== "call") return undefined;
  const isIndex = node.name === "_[_]" || node.name === "_[?_]";
  const withPattern = node.overloads[0]?.withPattern;
  const second = isIndex || withPattern ? constantArgument(node, 1, declarations) : undefined;
  if (second === undefined || second instanceof CelError) return undefined;
  if (isIndex) return keyProblem(second)?.message;
  const prepared = typeof second === "string" ? withPattern?.(second) : undefined;
  return typeof prepared === "string" ? prepared : undefined;
}
