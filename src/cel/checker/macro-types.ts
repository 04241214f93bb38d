import type { Macro, Node } from "../ast.js";
import { BOOL, type CelType, DYN, ERROR, INT, listOf, mapOf, parameterOf } from "../types.js";
import type { Typing } from "./typing.js";

/** Checks a node with the macro's variables in scope, once they have their types. */
type CheckBody = (node: Node) => CelType;

/**
 * The server expands a macro into a loop of ordinary calls and checks those, so its errors speak of `_?_:_` and `_+_`.
 * The tree keeps the macro, and this makes the same calls on types alone.
 */
export function macroType(macro: Macro, typing: Typing, checkTarget: () => CelType, checkBody: CheckBody): CelType {
  if (macro.name === "optMap" || macro.name === "optFlatMap")
    return optionalMapType(macro, typing, checkTarget, checkBody);
  if (macro.name === "bind") {
    macro.variables[0].type = checkTarget();
    return checkBody(macro.transform as Node);
  }
  if (macro.name !== "sortBy") return loopType(macro, typing, checkTarget(), checkBody);
  typing.unifier.unknown();
  const list = checkTarget();
  const keys = loopType(macro, typing, list, checkBody);
  return typing.unifier.resolve(typing.apply(macro, "@sortByAssociatedKeys", [list, keys], true));
}

function loopType(macro: Macro, typing: Typing, range: CelType, checkBody: CheckBody): CelType {
  const { unifier } = typing;
  const { name, condition, transform, variables } = macro;
  const call = (operator: string, ...args: CelType[]): CelType => typing.apply(siteOf(macro), operator, args);

  if (name === "all" || name === "exists") {
    declareVariables(macro, typing, range);
    const test = checkBody(condition as Node);
    if (!unifier.fits(test, BOOL)) typing.mismatch(condition as Node, BOOL, test);
    return BOOL;
  }

  const counts = name === "exists_one" || name === "existsOne";
  const buildsMap = name === "transformMap" || name === "transformMapEntry";
  const total = counts ? INT : buildsMap ? mapOf(unifier.unknown(), unifier.unknown()) : listOf(unifier.unknown());
  declareVariables(macro, typing, range);
  const test = condition && checkBody(condition);
  const item = transform ? checkBody(transform) : variables[0].type;
  let step: CelType;
  if (counts) step = call("_+_", INT, INT);
  else if (!buildsMap) step = call("_+_", total, listOf(item));
  else step = call("cel.@mapInsert", total, ...(name === "transformMap" ? [variables[0].type] : []), item);
  if (test) step = call("_?_:_", test, step, total);
  if (!unifier.fits(total, step)) typing.mismatch(macro, total, step);
  return counts ? call("_==_", INT, INT) : unifier.resolve(total);
}

function declareVariables({ name, target, variables, ...macro }: Macro, typing: Typing, range: CelType): void {
  const type = typing.unifier.resolve(range);
  const [first, second] = variables;
  let types = [DYN, DYN];
  if (type.kind === "list") types = second ? [INT, parameterOf(type)] : [parameterOf(type)];
  else if (type.kind === "map") types = [...type.parameters];
  else if (type.kind === "parameter") typing.unifier.fits(DYN, type);
  else if (type.kind !== "dyn" && type.kind !== "error") {
    const message = `expression of type '${typing.describe(type)}' cannot be range of a comprehension (must be list, map, or dynamic)`;
    typing.report(name === "sortBy" ? macro : target, message);
    types = [ERROR, ERROR];
  }
  first.type = types[0] ?? DYN;
  if (second) second.type = types[1] ?? DYN;
}

/** `target.hasValue() ? optional.of(transform) : optional.none()`, with the variable bound to `target.value()`. */
function optionalMapType(macro: Macro, typing: Typing, checkTarget: () => CelType, checkBody: CheckBody): CelType {
  const { unifier } = typing;
  const site = siteOf(macro);
  const target = checkTarget();
  const test = typing.apply(site, "hasValue", [target], true);
  unifier.unknown();
  macro.variables[0].type = typing.apply(site, "value", [target], true);
  const mapped = unifier.resolve(checkBody(macro.transform as Node));
  const present = macro.name === "optMap" ? typing.apply(site, "optional.of", [mapped]) : mapped;
  return typing.apply(site, "_?_:_", [test, present, typing.apply(site, "optional.none", [])]);
}

function siteOf({ start, end, at }: Macro): { start: number; end: number; at: number } {
  return { start, end, at };
}
