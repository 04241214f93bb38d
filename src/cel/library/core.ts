import { compare, includes, isOrdered } from "../equality.js";
import * as worst from "../estimate/formulas.js";
import { findIn, isMap } from "../maps.js";
import { Duration, Timestamp } from "../time.js";
import { type CelType, NULL, typeOfType } from "../types.js";
import { Bytes, CelError, itemsOf, NO_SUCH_OVERLOAD, type Result, type Value } from "../values.js";
import { byOverload, scan, scanOfLength, UNIT, weightOf } from "./cost.js";
import type { Library } from "./library.js";
import {
  A,
  B,
  BOOL,
  BYTES,
  builtIn,
  type Cost,
  DOUBLE,
  DURATION,
  DYN,
  func,
  INT,
  listOf,
  mapOf,
  method,
  type Overload,
  STRING,
  TIMESTAMP,
  type Typed,
  UINT,
  unguarded,
} from "./overload.js";

export const ORDERED_TYPES: readonly Typed<Value>[] = [INT, UINT, DOUBLE, BOOL, DURATION, TIMESTAMP, STRING, BYTES];

/** The error for an operator that a value's type has not got. cel-go names the operator for all but three types. */
export function lacks(name: string, value: Value): CelError {
  const nameless = typeof value === "string" || value instanceof Duration || value instanceof Timestamp;
  return nameless ? NO_SUCH_OVERLOAD : new CelError(`no such overload: ${name}`);
}

const RELATIONS: readonly [string, (order: number) => boolean][] = [
  ["_<_", (order) => order < 0],
  ["_<=_", (order) => order <= 0],
  ["_>_", (order) => order > 0],
  ["_>=_", (order) => order >= 0],
];

function comparisons(left: Typed<Value>, right: Typed<Value>): Overload[] {
  const hasLength = left === STRING || left === BYTES;
  const cost = hasLength
    ? byOverload((a, b) => scanOfLength(Math.min(weightOf(a), weightOf(b))), worst.shorterScan)
    : UNIT;
  return RELATIONS.map(([name, holds]) =>
    unguarded(
      func(name, [left, right], BOOL, cost, (a, b) => {
        const order = isOrdered(a) ? compare(a, b) : lacks(name, a);
        return typeof order === "number" ? holds(order) : order;
      }),
    ),
  );
}

function contains(wanted: Value, container: Value): Result {
  if (!isMap(container)) {
    const items = itemsOf(container);
    return items ? includes(items, wanted) : NO_SUCH_OVERLOAD;
  }
  const found = findIn(container, wanted);
  return found instanceof CelError ? found : found !== undefined;
}

function size(value: Value): Result {
  const hasSize = typeof value === "string" || itemsOf(value) !== undefined || isMap(value) || value instanceof Bytes;
  return hasSize ? weightOf(value) : lacks("size", value);
}

function textTest(name: string, cost: Cost, test: (text: string, part: string) => boolean): Overload {
  const run = (text: Value, part: Value): Result =>
    typeof text === "string" && typeof part === "string" ? test(text, part) : NO_SUCH_OVERLOAD;
  return unguarded(method(STRING, name, [STRING], BOOL, cost, run));
}

const SIZED_TYPES: readonly Typed<Value>[] = [BYTES, listOf(A), mapOf(A, B), STRING];
const NAMED_TYPES: readonly CelType[] = [...ORDERED_TYPES, NULL, listOf(DYN), mapOf(DYN, DYN), typeOfType()];

export const core: Library = {
  name: "standard operators",
  types: NAMED_TYPES,
  macros: [
    { name: "all", variables: 1, body: "condition" },
    { name: "exists", variables: 1, body: "condition" },
    { name: "exists_one", variables: 1, body: "condition" },
    { name: "filter", variables: 1, body: "condition" },
    { name: "map", variables: 1, body: "transform" },
    { name: "map", variables: 1, body: "both" },
  ],
  overloads: () => [
    builtIn("_?_:_", [BOOL, A, A], A),
    builtIn("!_", [BOOL], BOOL),
    builtIn("_==_", [A, A], BOOL, false, worst.equality),
    builtIn("_!=_", [A, A], BOOL, false, worst.shorterScan),
    builtIn("_[_]", [listOf(A), INT], A),
    builtIn("_[_]", [mapOf(A, B), A], B),
    ...ORDERED_TYPES.flatMap((type) => comparisons(type, type)),
    unguarded(
      func(
        "@in",
        [A, listOf(A)],
        BOOL,
        byOverload((_, list) => weightOf(list), worst.membership),
        contains,
      ),
    ),
    unguarded(func("@in", [A, mapOf(A, B)], BOOL, UNIT, contains)),
    ...SIZED_TYPES.map((type) => unguarded(func("size", [type], INT, UNIT, size))),
    ...SIZED_TYPES.map((type) => unguarded(method(type, "size", [], INT, UNIT, size))),
    textTest(
      "contains",
      byOverload((text, part) => scan(text) * scan(part), worst.bothScans),
      (text, part) => text.includes(part),
    ),
    textTest("startsWith", byOverload(scan, worst.secondScan), (text, part) => text.startsWith(part)),
    textTest("endsWith", byOverload(scan, worst.secondScan), (text, part) => text.endsWith(part)),
  ],
};

const NUMBER_TYPES: readonly Typed<Value>[] = [INT, UINT, DOUBLE];

export const mixedComparisons: Library = {
  name: "ordering of mixed numbers",
  since: "cel-mixed-comparisons-library",
  overloads: () =>
    NUMBER_TYPES.flatMap((left) => NUMBER_TYPES.flatMap((right) => (left === right ? [] : comparisons(left, right)))),
};

export const twoVariableMacros: Library = {
  name: "two-variable macros",
  since: "cel-two-variable-macros-library",
  macros: [
    { name: "all", variables: 2, body: "condition" },
    { name: "exists", variables: 2, body: "condition" },
    { name: "exists_one", variables: 2, body: "condition" },
    { name: "existsOne", variables: 2, body: "condition" },
    { name: "transformList", variables: 2, body: "transform" },
    { name: "transformList", variables: 2, body: "both" },
    { name: "transformMap", variables: 2, body: "transform" },
    { name: "transformMap", variables: 2, body: "both" },
    { name: "transformMapEntry", variables: 2, body: "transform" },
    { name: "transformMapEntry", variables: 2, body: "both" },
  ],
  overloads: () => [
    builtIn("cel.@mapInsert", [mapOf(A, B), A, B], mapOf(A, B)),
    builtIn("cel.@mapInsert", [mapOf(A, B), mapOf(A, B)], mapOf(A, B)),
  ],
};
