import { compare, equal, includes, isOrdered } from "../equality.js";
import * as worst from "../estimate/formulas.js";
import { Duration } from "../time.js";
import { CelError, double, itemsOf, NO_SUCH_OVERLOAD, type Result, Uint, type Value } from "../values.js";
import { add } from "./arithmetic.js";
import { ORDERED_TYPES } from "./core.js";
import { byName, byOverload, deepScan, weightOf } from "./cost.js";
import type { Library } from "./library.js";
import { A, BOOL, type Cost, DOUBLE, DURATION, DYN, func, INT, listOf, method, UINT } from "./overload.js";

type List = readonly Value[];

// Kubernetes oddity: these two pass over a pair of items that have no order between them.
function isSorted(list: List): Result {
  for (const [i, item] of list.entries()) {
    if (!isOrdered(item)) return NO_SUCH_OVERLOAD;
    if (i > 0 && compare(list[i - 1] as Value, item) === 1) return false;
  }
  return true;
}

function extreme(name: "min" | "max"): (list: List) => Result {
  const replacedAt = name === "min" ? 1 : -1;
  return (list) => {
    if (list.length === 0) return new CelError(`${name} called on empty list`);
    if (!list.every(isOrdered)) return NO_SUCH_OVERLOAD;
    return list.reduce((best, item) => (compare(best, item) === replacedAt ? item : best));
  };
}

function sumFrom(zero: Value): (list: List) => Result {
  return (list) => list.reduce<Result>((total, item) => (total instanceof CelError ? total : add(total, item)), zero);
}

const equalTo = (wanted: Value) => (item: Value) => equal(item, wanted) === true;
const readsAll = byName(deepScan, worst.itemScan);

export const lists: Library = {
  name: "lists",
  overloads: () => [
    ...ORDERED_TYPES.flatMap((type) => [
      method(listOf(type), "isSorted", [], BOOL, readsAll, isSorted),
      method(listOf(type), "min", [], type, readsAll, extreme("min")),
      method(listOf(type), "max", [], type, readsAll, extreme("max")),
    ]),
    method(listOf(INT), "sum", [], INT, readsAll, sumFrom(0)),
    method(listOf(UINT), "sum", [], UINT, readsAll, sumFrom(new Uint(0n))),
    method(listOf(DOUBLE), "sum", [], DOUBLE, readsAll, sumFrom(double(0))),
    method(listOf(DURATION), "sum", [], DURATION, readsAll, sumFrom(new Duration(0n))),
    method(listOf(A), "indexOf", [A], INT, readsAll, (list, wanted) => list.findIndex(equalTo(wanted))),
    method(listOf(A), "lastIndexOf", [A], INT, readsAll, (list, wanted) => list.findLastIndex(equalTo(wanted))),
  ],
};

export const listIncludes: Library = {
  name: "includes",
  since: "cel-list-includes-library",
  overloads: () => [
    method(DYN, "includes", [DYN], BOOL, byName(deepScan, worst.anyItemScan), (target, wanted) =>
      (itemsOf(target) ?? [target]).some(equalTo(wanted)),
    ),
  ],
};

const holdsAll = (list: List, others: List): boolean => others.every((item) => includes(list, item));
const comparesPairs = (times: number): Cost =>
  byOverload((left, right) => 1 + weightOf(left) * weightOf(right) * times, worst.pairing(times));

export const sets: Library = {
  name: "sets",
  since: "cel-sets-library",
  overloads: () => [
    func("sets.contains", [listOf(A), listOf(A)], BOOL, comparesPairs(1), holdsAll),
    func("sets.equivalent", [listOf(A), listOf(A)], BOOL, comparesPairs(2), (a, b) => holdsAll(a, b) && holdsAll(b, a)),
    func("sets.intersects", [listOf(A), listOf(A)], BOOL, comparesPairs(1), (a, b) =>
      a.some((item) => includes(b, item)),
    ),
  ],
};
