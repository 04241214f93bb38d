import { type AnyMap, findIn, isMap, keysOf } from "./maps.js";
import { doubleIn, numberIn } from "./numbers.js";
import { compareBytes, compareCodePoints } from "./text.js";
import { Duration, Timestamp } from "./time.js";
import {
  Boxed,
  Bytes,
  CelError,
  HostMap,
  itemsOf,
  NO_SUCH_OVERLOAD,
  Optional,
  type Result,
  Struct,
  type Value,
} from "./values.js";

/** CEL's `==`. Values of different types are unequal, but numbers compare by magnitude. */
export function equal(left: Value, right: Value): boolean | CelError {
  if (typeof left === "string" || typeof left === "boolean" || left === null || right === null) return left === right;
  if (typeof left === "number" && typeof right === "number") return left === right;
  if (numberIn(left) !== undefined) return compare(left, right) === 0;
  if (Array.isArray(left)) return equalItems(left, itemsOf(right));
  if (!(left instanceof Boxed)) return equalMaps(left as AnyMap, right);
  if (left.equals !== Boxed.prototype.equals) return left.equals(right);
  if (left instanceof HostMap) return equalMaps(left, right);
  if (left instanceof Bytes) return compare(left, right) === 0;
  if (left instanceof Optional) {
    if (!(right instanceof Optional)) return false;
    const [a, b] = [left.value, right.value];
    if (a === undefined || b === undefined) return a === b;
    return a instanceof CelError ? a : !(b instanceof CelError) && equal(a, b);
  }
  if (left instanceof Struct && right instanceof Struct) {
    return (
      left.type.name === right.type.name && equalMaps(Object.fromEntries(left.fields), Object.fromEntries(right.fields))
    );
  }
  return left === right;
}

// cel-go oddity: inside a list or a map, two items whose comparison is an error count as equal.
function differ(left: Result | undefined, right: Result | undefined): boolean {
  if (left === undefined || right === undefined) return true;
  return !(left instanceof CelError) && (right instanceof CelError || equal(left, right) === false);
}

function equalItems(left: readonly Value[], right: readonly Value[] | undefined): boolean {
  return left.length === right?.length && !left.some((item, i) => differ(item, right[i]));
}

function equalMaps(left: AnyMap, right: Value): boolean {
  if (!isMap(right)) return false;
  const keys = keysOf(left);
  return keys.length === keysOf(right).length && !keys.some((key) => differ(findIn(left, key), findIn(right, key)));
}

export function includes(items: readonly Value[], wanted: Value): boolean {
  return typeof wanted === "string" ? items.includes(wanted) : items.some((item) => equal(wanted, item) === true);
}

export function isOrdered(value: Value): boolean {
  if (typeof value !== "object") return true;
  return (
    numberIn(value) !== undefined || value instanceof Bytes || value instanceof Duration || value instanceof Timestamp
  );
}

/** -1, 0 or 1; an error for values that have no order between them. */
export function compare(left: Value, right: Value): number | CelError {
  if (typeof left === "string") return typeof right === "string" ? compareCodePoints(left, right) : NO_SUCH_OVERLOAD;
  const [a, b] = [numberIn(left), numberIn(right)];
  if (a !== undefined) {
    if (Number.isNaN(a) || Number.isNaN(b)) return new CelError("NaN values cannot be ordered");
    if (b === undefined) return NO_SUCH_OVERLOAD;
    // An integer is rounded to a double before it is compared with one.
    return doubleIn(left) === undefined && doubleIn(right) === undefined ? order(a, b) : order(Number(a), Number(b));
  }
  if (typeof left === "boolean" && typeof right === "boolean") return Number(left) - Number(right);
  if (left instanceof Bytes && right instanceof Bytes) return compareBytes(left.value, right.value);
  if (left instanceof Duration && right instanceof Duration) return order(left.nanos, right.nanos);
  if (left instanceof Timestamp && right instanceof Timestamp) return order(left.nanos, right.nanos);
  return NO_SUCH_OVERLOAD;
}

export function order(left: number | bigint, right: number | bigint): number {
  return left < right ? -1 : left > right ? 1 : 0;
}
