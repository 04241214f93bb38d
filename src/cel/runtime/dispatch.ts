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
      if (parameters.length !== args.length || !args.every((arg, i) => fits(parameters[i] as CelType, arg))) continue;
      return (run as Implementation)(...args.map((arg, i) => (parameters[i]?.kind === "list" ? plainList(arg) : arg)));
    }
    return noSuchOverload(first.name, ...args);
  };
  // Most calls have one overload to try, which takes nothing but text.
  const count = first.parameters.length;
  if (candidates.length > 1 || count < 1 || count > 2 || first.parameters.some(({ kind }) => kind !== "string"))
    return dispatch;
  const run = first.run as Implementation;
  if (count === 1) return (a) => (typeof a === "string" ? run(a) : dispatch(a as Value));
  return (a, b) => (typeof a === "string" && typeof b === "string" ? run(a, b) : dispatch(a as Value, b as Value));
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
