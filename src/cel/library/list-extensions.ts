import { typeNameOf } from "../convert.js";
import { compare, includes, isOrdered } from "../equality.js";
import * as worst from "../estimate/formulas.js";
import { isInt } from "../numbers.js";
import { requireBuildable } from "../text.js";
import type { CelType } from "../types.js";
import { Bytes, CelError, type Int, itemsOf, type Result, type Value } from "../values.js";
import { lacks, ORDERED_TYPES } from "./core.js";
import { byOverload, NEW_LIST, PER_CHARACTER, weightOf } from "./cost.js";
import type { Library } from "./library.js";
import { A, type Charge, DYN, func, INT, listOf, method, unguarded } from "./overload.js";

type List = readonly Value[];

/** A range longer than this costs more than any expression may, so it is charged for and never built. */
const LONGEST_RANGE = 10_000_000;

function slice(list: List, start: Int, end: Int): Result {
  const refuse = (cause: string): CelError => new CelError(`cannot slice(${start}, ${end}), ${cause}`);
  if (start < 0 || end < 0) return refuse("negative indexes not supported");
  if (start > end) return refuse("start index must be less than or equal to end index");
  return end > list.length ? refuse(`list is length ${list.length}`) : list.slice(Number(start), Number(end));
}

function flatten(list: Value, depth?: Value): Result {
  const items = itemsOf(list);
  if (items === undefined || (depth !== undefined && !isInt(depth))) {
    return new CelError(
      `no such overload: ${typeNameOf(list)}.flatten(${depth === undefined ? "" : typeNameOf(depth)})`,
    );
  }
  const flat: Value[] = [];
  const addAll = (level: List, left: number): void => {
    requireBuildable(flat.length + level.length);
    for (const item of level) {
      const inner = left > 0 ? itemsOf(item) : undefined;
      if (inner) addAll(inner, left - 1);
      else flat.push(item);
    }
  };
  addAll(items, Number(depth ?? 1));
  return Number(depth) < 0 ? new CelError("level must be non-negative") : flat;
}

function sortByKeys(name: string, list: Value, keyList: Value): Result {
  const [items, keys] = [itemsOf(list), itemsOf(keyList)];
  if (items === undefined || keys === undefined) return lacks(name, list);
  const [first] = keys;
  if (first === undefined) return items;
  if (!isOrdered(first)) return new CelError("list elements must be comparable");
  if (keys.some((key) => typeNameOf(key) !== typeNameOf(first)))
    return new CelError("list elements must have the same type");
  const order = [...keys.keys()].sort((i, j) => Number(compare(keys[i] as Value, keys[j] as Value)) || 0);
  return order.map((i) => items[i] as Value);
}

function distinct(list: List): Value[] {
  const seen: Value[] = [];
  for (const item of list) if (!includes(seen, item)) seen.push(item);
  return seen;
}

const range = (length: Int): Result =>
  length > LONGEST_RANGE ? new CelError("the range is too long") : Array.from({ length: Number(length) }, (_, i) => i);

const builds = (work: number): number => Math.max(Math.trunc(work), 0) + 1 + NEW_LIST;
const buildsResult: Charge = (_, __, result) => builds(weightOf(result));

function comparesAllPairs(list: Result): number {
  const first = itemsOf(list)?.[0];
  return builds(weightOf(list) ** 2 * (typeof first === "string" || first instanceof Bytes ? 2 + PER_CHARACTER : 2));
}

const sorting = ({ kind }: CelType): worst.Formula =>
  worst.ordering(kind === "string" || kind === "bytes" ? 2 + PER_CHARACTER : 2);

export const listExtensions: Library = {
  name: "list extensions",
  since: "cel-list-extensions-library",
  macros: [{ name: "sortBy", variables: 1, body: "transform" }],
  overloads: () => [
    method(listOf(A), "slice", [INT, INT], listOf(A), byOverload(buildsResult, worst.slicing), slice),
    method(listOf(A), "reverse", [], listOf(A), byOverload(buildsResult, worst.copying), (list) => list.toReversed()),
    method(listOf(A), "distinct", [], listOf(A), byOverload(comparesAllPairs, worst.ordering(2)), distinct),
    func(
      "lists.range",
      [INT],
      listOf(INT),
      byOverload((length) => builds(isInt(length) ? Number(length) : 1), worst.counting),
      range,
    ),
    unguarded(
      method(
        listOf(listOf(A)),
        "flatten",
        [],
        listOf(A),
        byOverload((list) => builds(weightOf(list)), worst.flattening),
        flatten,
      ),
    ),
    unguarded(
      method(
        listOf(DYN),
        "flatten",
        [INT],
        listOf(DYN),
        byOverload((list, depth) => builds(weightOf(list) * (isInt(depth) ? Number(depth) : 1)), worst.flattening),
        flatten,
      ),
    ),
    ...ORDERED_TYPES.flatMap((type) => [
      method(listOf(type), "sort", [], listOf(type), byOverload(comparesAllPairs, sorting(type)), (list) =>
        sortByKeys("sort", list, list),
      ),
      method(
        listOf(A),
        "@sortByAssociatedKeys",
        [listOf(type)],
        listOf(A),
        byOverload((_, keys) => comparesAllPairs(keys), sorting(type)),
        (list, keys) => sortByKeys("@sortByAssociatedKeys", list, keys),
      ),
    ]).map(unguarded),
  ],
};
