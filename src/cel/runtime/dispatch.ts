import { typeNameOf } from "../convert.js";
import type { Declarations } from "../declarations.js";
import { UNIT } from "../library/cost.js";
import type { Cost, Overload } from "../library/overload.js";
import { type AnyMap, findIn, keysOf } from "../maps.js";
import { type CelType, parameterOf } from "../types.js";
import { CelError, HostList, itemsOf, type Result, type Value } from "../values.js";

export type Implementation = (...args: Value[]) => Result;

/**
 * What runs for a call. If the checker found one possible overload, only that one is tried, even where a `dyn` value
 * turns out to fit another. If it found several, all of the function's overloads are.
 */
export function implementationOf(possible: readonly Overload[], declarations: Declarations): Implementation {
  const first = possible[0] as Overload;
  if (first.unguarded) return first.run as Implementation;
  const candidates = possible.length === 1 ? possible : (declarations.functions.get(first.name) ?? []);
  const dispatch: Implementation = (...args) => {
    for (const { parameters, run } of candidates) {
      if (!allFit(parameters, args)) continue;
      for (let i = 0; i < args.length; i++) if (parameters[i]?.kind === "list") args[i] = plainList(args[i] as Value);
      return (run as Implementation)(...args);
    }
    return noSuchOverload(first.name, ...args);
  };
  // Most calls are given nothing but text, and the overload that takes it is known beforehand.
  const count = first.parameters.length;
  const texts = Array.from({ length: count }, () => "");
  const run = candidates.find(({ parameters }) => allFit(parameters, texts))?.run as Implementation | undefined;
  if (!run || count < 1 || count > 2) return dispatch;
  if (count === 1) return (a) => (typeof a === "string" ? run(a) : dispatch(a as Value));
  return (a, b) => (typeof a === "string" && typeof b === "string" ? run(a, b) : dispatch(a as Value, b as Value));
}

function allFit(parameters: readonly CelType[], args: readonly Value[]): boolean {
  if (parameters.length !== args.length) return false;
  for (let i = 0; i < args.length; i++) if (!fits(parameters[i] as CelType, args[i])) return false;
  return true;
}

export function noSuchOverload(name: string, ...args: readonly Value[]): CelError {
  return new CelError(`no such overload: ${name}(${args.map(typeNameOf).join(", ")})`);
}

export function costOf(possible: readonly Overload[], { strictCost }: Declarations): Cost {
  const { cost } = possible.at(-1) as Overload;
  return (cost.by === "name" ? strictCost : possible.length === 1) ? cost : UNIT;
}

function plainList(value: Value): Value {
  return value instanceof HostList ? value.items : value;
}

/** Of a list or a map, only the first item is looked at. */
function fits(type: CelType, value: Result | undefined): boolean {
  if (value === undefined || type.kind === "dyn" || type.kind === "parameter") return true;
  if (value instanceof CelError || typeNameOf(value) !== type.name) return false;
  if (type.kind === "list") return fits(parameterOf(type), itemsOf(value)?.[0]);
  if (type.kind !== "map") return true;
  const [key] = keysOf(value as AnyMap);
  return (
    key === undefined || (fits(parameterOf(type), key) && fits(parameterOf(type, 1), findIn(value as AnyMap, key)))
  );
}
