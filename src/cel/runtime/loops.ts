import type { Macro, Node } from "../ast.js";
import { entriesOf, goText, goTypeOf } from "../convert.js";
import { NEW_LIST } from "../library/cost.js";
import { findIn, isMap, keysOf, MapBuilder } from "../maps.js";
import { CelError, itemsOf, NONE, Optional, type Result, type Value } from "../values.js";
import { constantOf } from "./constants.js";
import { costOf, implementationOf, noSuchOverload } from "./dispatch.js";
import { charge, checkLimit, type Evaluate, type Frame, type Planner } from "./frame.js";
import { errorIn } from "./operators.js";
import { follow } from "./steps.js";

// The server expands each macro into a loop around an accumulator. There is no accumulator here, but each reading of it
// and each call on it is charged as if there were: the comments name the expression that a charge stands for.

/** Runs a macro's rounds. Each first calls `bind`, which sets the variables for that round. */
type Rounds = (frame: Frame, firsts: readonly Value[], seconds: readonly Result[] | undefined) => Result;

interface Body {
  readonly slot: number;
  readonly condition: Evaluate | undefined;
  readonly transform: Evaluate | undefined;
}

export function planMacro(macro: Macro, planner: Planner): Evaluate {
  const target = planner.plan(macro.target);
  if (macro.name === "optMap" || macro.name === "optFlatMap") return planOptionalMap(macro, target, planner);
  if (macro.name === "bind") {
    const slot = planner.newSlot();
    const body = planner.planWith([{ name: macro.variables[0].name, slot, compute: target }], macro.transform as Node);
    return (frame) => {
      frame.locals[slot] = undefined;
      return body(frame);
    };
  }
  const rounds = planRoundsOf(macro, planner);
  const loop = loopOver(rounds, macro.variables.length);
  if (macro.name !== "sortBy") {
    const takesItems = macro.variables.length === 1;
    return (frame) => {
      const range = target(frame);
      return takesItems && Array.isArray(range) ? rounds(frame, range, undefined) : loop(frame, range);
    };
  }

  const overloads = macro.overloads ?? [];
  const sort = implementationOf(overloads, planner.declarations);
  const price = costOf(overloads, planner.declarations).charge;
  return (frame) => {
    const list = target(frame);
    frame.cost += 2; // list, list
    const keys = loop(frame, list);
    const result = list instanceof CelError ? list : keys instanceof CelError ? keys : sort(list, keys);
    charge(frame, price(list, keys, result));
    return result;
  };
}

function planRoundsOf(macro: Macro, planner: Planner): Rounds {
  const locals = macro.variables.map(({ name }) => ({ name, slot: planner.newSlot() }));
  return planRounds(macro, planner, {
    slot: locals[0]?.slot ?? 0,
    condition: macro.condition && planner.planWith(locals, macro.condition),
    transform: macro.transform && planner.planWith(locals, macro.transform),
  });
}

function loopOver(rounds: Rounds, variables: number): (frame: Frame, range: Result) => Result {
  if (variables === 1) {
    return (frame, range) => {
      if (range instanceof CelError) return range;
      const items = isMap(range) ? keysOf(range) : itemsOf(range);
      return items ? rounds(frame, items, undefined) : new CelError(`got '${goTypeOf(range)}', expected iterable type`);
    };
  }
  return (frame, range) => {
    if (range instanceof CelError) return range;
    const items = itemsOf(range);
    if (items) return rounds(frame, [...items.keys()], items);
    if (!isMap(range)) return new CelError(`unsupported comprehension range type: ${goTypeOf(range)}`);
    const entries = entriesOf(range);
    return rounds(
      frame,
      entries.map(([key]) => key),
      entries.map(([, value]) => value),
    );
  };
}

function planRounds(macro: Macro, planner: Planner, body: Body): Rounds {
  switch (macro.name) {
    case "all":
    case "exists":
      return quantifier(body, macro.name === "exists");
    case "exists_one":
    case "existsOne":
      return exactlyOne(body);
    case "transformMap":
    case "transformMapEntry":
      return mapBuilder(body, macro.name === "transformMap");
    default:
      return listBuilder(
        body,
        macro.transform !== undefined && constantOf(macro.transform, planner.declarations) !== undefined,
      );
  }
}

function bind(
  frame: Frame,
  slot: number,
  firsts: readonly Value[],
  seconds: readonly Result[] | undefined,
  i: number,
): void {
  checkLimit(frame);
  frame.locals[slot] = firsts[i];
  if (seconds !== undefined) frame.locals[slot + 1] = seconds[i];
}

function quantifier({ slot, condition }: Body, decisive: boolean): Rounds {
  const test = condition as Evaluate;
  const neutral = !decisive;
  const goOnCost = decisive ? 3 : 2; // @not_strictly_false(!result), @not_strictly_false(result)
  return (frame, firsts, seconds) => {
    let outcome: Result = neutral;
    for (let i = 0; i < firsts.length; i++) {
      frame.cost += goOnCost;
      if (outcome === decisive) break;
      frame.cost++; // result
      bind(frame, slot, firsts, seconds, i);
      const result = test(frame);
      if (result === decisive) outcome = decisive;
      else if (result !== neutral && outcome === neutral) outcome = errorIn(result);
    }
    frame.cost++; // result
    return outcome;
  };
}

function exactlyOne({ slot, condition }: Body): Rounds {
  const test = condition as Evaluate;
  return (frame, firsts, seconds) => {
    let count = 0;
    let failure: CelError | undefined;
    for (let i = 0; i < firsts.length; i++) {
      bind(frame, slot, firsts, seconds, i);
      const result = test(frame);
      if (result === true) {
        count++;
        frame.cost += 2; // result + 1
      } else if (result !== false) failure = errorIn(result);
    }
    frame.cost += 2; // result == 1
    return failure ?? count === 1;
  };
}

/** A failure does not end the loop. A later one in the condition replaces it; a later one in the transform does not. */
function listBuilder({ slot, condition, transform }: Body, isConstant: boolean): Rounds {
  return (frame, firsts, seconds) => {
    const list: Value[] = [];
    let failure: CelError | undefined;
    for (let i = 0; i < firsts.length; i++) {
      bind(frame, slot, firsts, seconds, i);
      const chosen = condition === undefined || condition(frame);
      if (chosen !== true) {
        if (chosen !== false) failure = errorIn(chosen);
        continue;
      }
      frame.cost += transform ? 1 : 2; // result, and the variable
      const item = transform ? transform(frame) : (firsts[i] as Value);
      if (!isConstant) charge(frame, NEW_LIST); // [item]
      frame.cost++; // +
      if (item instanceof CelError) failure ??= item;
      else list.push(item);
    }
    frame.cost++; // result
    return failure ?? list;
  };
}

function mapBuilder({ slot, condition, transform }: Body, keepsKeys: boolean): Rounds {
  const compute = transform as Evaluate;
  return (frame, firsts, seconds) => {
    const builder = new MapBuilder();
    let failure: CelError | undefined;
    for (let i = 0; i < firsts.length; i++) {
      bind(frame, slot, firsts, seconds, i);
      const chosen = condition === undefined || condition(frame);
      if (chosen !== true) {
        if (chosen !== false) failure = errorIn(chosen);
        continue;
      }
      frame.cost++; // result
      if (keepsKeys && failure) continue;
      if (keepsKeys) frame.cost++; // the key
      const item = compute(frame);
      frame.cost++; // @mapInsert
      if (item instanceof CelError) failure ??= item;
      else if (keepsKeys) builder.set(firsts[i] as Value, item);
      else failure ??= insertAll(builder, item);
    }
    frame.cost++; // result
    return failure ?? builder.map;
  };
}

function insertAll(builder: MapBuilder, entries: Value): CelError | undefined {
  if (!isMap(entries)) return noSuchOverload("cel.@mapInsert", {}, entries);
  for (const [key, value] of entriesOf(entries)) {
    if (value instanceof CelError) return value;
    if (findIn(builder.map, key) !== undefined) return new CelError(`insert failed: key ${goText(key)} already exists`);
    builder.set(key, value);
  }
  return undefined;
}

/** The target is evaluated, and charged, once for `hasValue()` and again for `value()`. */
function planOptionalMap(macro: Macro, target: Evaluate, planner: Planner): Evaluate {
  const slot = planner.newSlot();
  const compute: Evaluate = (frame) => {
    const optional = target(frame);
    frame.cost++; // value()
    return optional instanceof Optional ? (optional.value ?? null) : errorIn(optional);
  };
  const transform = planner.planWith([{ name: macro.variables[0].name, slot, compute }], macro.transform as Node);
  const wraps = macro.name === "optMap";
  const isLazy = planner.declarations.release.has("cel-lazy-optional-macros");
  return (frame) => {
    checkLimit(frame);
    const optional = target(frame);
    frame.cost++; // hasValue()
    if (!(optional instanceof Optional))
      return optional instanceof CelError ? optional : noSuchOverload("hasValue", optional);
    if (optional.value === undefined) {
      frame.cost++; // optional.none()
      return NONE;
    }
    frame.locals[slot] = isLazy ? undefined : compute(frame);
    const result = transform(frame);
    if (wraps) frame.cost++; // optional.of()
    return follow(frame, wraps && !(result instanceof CelError) ? new Optional(result) : result, [], 0);
  };
}
