import * as worst from "../estimate/formulas.js";
import { checkedInt, checkedUint, doubleIn, INT_OVERFLOW, isInt, MIN_INT } from "../numbers.js";
import { requireBuildable } from "../text.js";
import { checkedDuration, checkedTimestamp, Duration, Timestamp } from "../time.js";
import {
  Bytes,
  CelError,
  double,
  HostList,
  itemsOf,
  NO_SUCH_OVERLOAD,
  type Result,
  Uint,
  type Value,
} from "../values.js";
import { lacks } from "./core.js";
import { byOverload, scanOfLength, UNIT, weightOf } from "./cost.js";
import type { Library } from "./library.js";
import {
  A,
  BYTES,
  DOUBLE,
  DURATION,
  func,
  INT,
  listOf,
  type Overload,
  STRING,
  TIMESTAMP,
  type Typed,
  UINT,
  unguarded,
} from "./overload.js";

type Operator = (left: Value, right: Value) => Result;

/** An operator on two numbers of one type. Whole numbers are worked out exactly, and then checked for overflow. */
function numeric(
  name: string,
  whole: (left: bigint, right: bigint) => bigint | CelError,
  fractional?: (left: number, right: number) => number,
): Operator {
  return (left, right) => {
    if (isInt(left)) {
      const result = isInt(right) ? whole(BigInt(left), BigInt(right)) : NO_SUCH_OVERLOAD;
      return result instanceof CelError ? result : checkedInt(result);
    }
    if (left instanceof Uint) {
      const result = right instanceof Uint ? whole(left.value, right.value) : NO_SUCH_OVERLOAD;
      return result instanceof CelError ? result : checkedUint(result);
    }
    const [a, b] = [doubleIn(left), doubleIn(right)];
    if (a === undefined || fractional === undefined) return lacks(name, left);
    return b === undefined ? NO_SUCH_OVERLOAD : double(fractional(a, b));
  };
}

const addNumbers = numeric(
  "_+_",
  (a, b) => a + b,
  (a, b) => a + b,
);
const subtractNumbers = numeric(
  "_-_",
  (a, b) => a - b,
  (a, b) => a - b,
);
const multiply = numeric(
  "_*_",
  (a, b) => a * b,
  (a, b) => a * b,
);
const divide = numeric(
  "_/_",
  (a, b) => (b === 0n ? new CelError("division by zero") : a / b),
  (a, b) => a / b,
);
const remainder = numeric("_%_", (a, b) => {
  if (b === 0n) return new CelError("modulus by zero");
  return a === MIN_INT && b === -1n ? INT_OVERFLOW : a % b;
});

export function add(left: Value, right: Value): Result {
  if (typeof left === "string") {
    if (typeof right !== "string") return NO_SUCH_OVERLOAD;
    requireBuildable(left.length + right.length);
    return left + right;
  }
  if (Array.isArray(left) || left instanceof HostList) {
    const items = itemsOf(right);
    if (items === undefined) return NO_SUCH_OVERLOAD;
    requireBuildable(weightOf(left) + items.length);
    return left.concat(items);
  }
  if (left instanceof Bytes) {
    return right instanceof Bytes ? new Bytes(Uint8Array.from([...left.value, ...right.value])) : NO_SUCH_OVERLOAD;
  }
  if (left instanceof Duration && right instanceof Duration) return checkedDuration(left.nanos + right.nanos);
  if (left instanceof Duration && right instanceof Timestamp) return add(right, left);
  if (left instanceof Timestamp && right instanceof Duration)
    return checkedTimestamp(left.nanos + right.nanos, left.offset);
  return addNumbers(left, right);
}

function subtract(left: Value, right: Value): Result {
  if (left instanceof Duration && right instanceof Duration) return checkedDuration(left.nanos - right.nanos);
  if (left instanceof Timestamp && right instanceof Timestamp) return checkedDuration(left.nanos - right.nanos);
  if (left instanceof Timestamp && right instanceof Duration) {
    return right.nanos === MIN_INT ? INT_OVERFLOW : checkedTimestamp(left.nanos - right.nanos, left.offset);
  }
  return subtractNumbers(left, right);
}

function negate(value: Value): Result {
  if (isInt(value)) return checkedInt(-BigInt(value));
  if (value instanceof Duration) return checkedDuration(-value.nanos);
  const number = doubleIn(value);
  return number !== undefined ? double(-number) : typeof value === "boolean" ? NO_SUCH_OVERLOAD : lacks("-_", value);
}

function closed(name: string, run: Operator, ...types: Typed<Value>[]): Overload[] {
  return types.map((type) => func(name, [type, type], type, UNIT, run));
}

const copiesBoth = byOverload((left, right) => scanOfLength(weightOf(left) + weightOf(right)), worst.textSum);

export const arithmetic: Library = {
  name: "arithmetic",
  overloads: () =>
    [
      func("_+_", [BYTES, BYTES], BYTES, copiesBoth, add),
      ...closed("_+_", add, DOUBLE, DURATION),
      func("_+_", [DURATION, TIMESTAMP], TIMESTAMP, UNIT, add),
      func("_+_", [TIMESTAMP, DURATION], TIMESTAMP, UNIT, add),
      ...closed("_+_", add, INT),
      func("_+_", [listOf(A), listOf(A)], listOf(A), byOverload(UNIT.charge, worst.listSum), add),
      func("_+_", [STRING, STRING], STRING, copiesBoth, add),
      ...closed("_+_", add, UINT),
      ...closed("_-_", subtract, DOUBLE, DURATION, INT),
      func("_-_", [TIMESTAMP, DURATION], TIMESTAMP, UNIT, subtract),
      func("_-_", [TIMESTAMP, TIMESTAMP], DURATION, UNIT, subtract),
      ...closed("_-_", subtract, UINT),
      ...closed("_*_", multiply, DOUBLE, INT, UINT),
      ...closed("_/_", divide, DOUBLE, INT, UINT),
      ...closed("_%_", remainder, INT, UINT),
      func("-_", [DOUBLE], DOUBLE, UNIT, negate),
      func("-_", [INT], INT, UNIT, negate),
    ].map(unguarded),
};
