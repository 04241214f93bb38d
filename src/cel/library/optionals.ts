import { goText } from "../convert.js";
import { isMap } from "../maps.js";
import { numberIn } from "../numbers.js";
import { Duration, FIRST_INSTANT, Timestamp } from "../time.js";
import { Bytes, CelError, itemsOf, NONE, Optional, type Result, Struct, type Value } from "../values.js";
import { UNIT, weightOf } from "./cost.js";
import type { Library } from "./library.js";
import { A, B, BOOL, builtIn, DYN, func, INT, listOf, mapOf, method, optionalOf } from "./overload.js";

function isZero(value: Value): boolean {
  if (value instanceof Duration) return value.nanos === 0n;
  if (value instanceof Timestamp) return value.nanos === FIRST_INSTANT;
  if (value instanceof Struct) return value.fields.size === 0;
  if (typeof value === "string" || value instanceof Bytes || itemsOf(value) || isMap(value))
    return weightOf(value) === 0;
  return value === null || value === false || Number(numberIn(value)) === 0;
}

function presentValues(list: readonly Value[]): Result {
  const values: Value[] = [];
  for (const item of list) {
    if (!(item instanceof Optional)) return new CelError(`value ${goText(item)} is not optional`);
    if (item.value instanceof CelError) return item.value;
    if (item.value !== undefined) values.push(item.value);
  }
  return values;
}

const OPTIONAL_A = optionalOf(A);

export const optionals: Library = {
  name: "optionals",
  since: "cel-optionals-library",
  types: [optionalOf(DYN)],
  macros: [
    { name: "optMap", variables: 1, body: "transform" },
    { name: "optFlatMap", variables: 1, body: "transform" },
  ],
  overloads: (release) => [
    func("optional.of", [A], OPTIONAL_A, UNIT, (value) => new Optional(value)),
    func("optional.ofNonZeroValue", [A], OPTIONAL_A, UNIT, (value) => (isZero(value) ? NONE : new Optional(value))),
    func("optional.none", [], OPTIONAL_A, UNIT, () => NONE),
    method(OPTIONAL_A, "hasValue", [], BOOL, UNIT, ({ value }) => value !== undefined),
    method(OPTIONAL_A, "value", [], A, UNIT, ({ value }) =>
      value === undefined ? new CelError("optional.none() dereference") : value,
    ),
    builtIn("or", [OPTIONAL_A, OPTIONAL_A], OPTIONAL_A, true),
    builtIn("orValue", [OPTIONAL_A, A], A, true),
    builtIn("_[?_]", [listOf(A), INT], OPTIONAL_A),
    builtIn("_[?_]", [optionalOf(listOf(A)), INT], OPTIONAL_A),
    builtIn("_[?_]", [mapOf(B, A), B], OPTIONAL_A),
    builtIn("_[?_]", [optionalOf(mapOf(B, A)), B], OPTIONAL_A),
    builtIn("_[_]", [optionalOf(listOf(A)), INT], OPTIONAL_A),
    builtIn("_[_]", [optionalOf(mapOf(B, A)), B], OPTIONAL_A),
    // Kubernetes pins no version of this library, so these came with cel-go and not a release late.
    ...(!release.has("cel-optional-list-functions")
      ? []
      : [
          method(listOf(A), "first", [], OPTIONAL_A, UNIT, (list) => new Optional(list[0])),
          method(listOf(A), "last", [], OPTIONAL_A, UNIT, (list) => new Optional(list.at(-1))),
          func("optional.unwrap", [listOf(OPTIONAL_A)], listOf(A), UNIT, presentValues),
          method(listOf(OPTIONAL_A), "unwrapOpt", [], listOf(A), UNIT, presentValues),
        ]),
  ],
};
