import { getKey, isObject, type Json, valueAt } from "../../api/json.js";
import { compareQuantities, parseQuantity } from "../../api/quantity.js";

/** The fields of built-in kinds that hold a quantity, or a map of them. */
const QUANTITY_FIELDS: readonly unknown[] = [
  "limits",
  "requests",
  "overhead",
  "podFixed",
  "capacity",
  "hard",
  "sizeLimit",
  "divisor",
];

/** Equal as the server compares: `1Gi` is `1073741824`, and an empty list is no list. `field` holds the values. */
export function sameValue(left: Json | undefined, right: Json | undefined, field?: unknown): boolean {
  return same(left, right, QUANTITY_FIELDS.includes(field));
}

/** The way to the first place where two values differ. */
export function firstChange(value: Json | undefined, stored: Json | undefined): (string | number)[] {
  let step: string | number | undefined;
  if (Array.isArray(value) && Array.isArray(stored)) step = value.findIndex((item, i) => !sameValue(item, stored[i]));
  else if (isObject(value) && isObject(stored)) {
    step = Object.keys({ ...value, ...stored }).find((key) => !sameValue(getKey(value, key), getKey(stored, key), key));
  }
  return step === undefined || step === -1 ? [] : [step, ...firstChange(valueAt(value, step), valueAt(stored, step))];
}

function same(left: Json | undefined, right: Json | undefined, ofQuantities: boolean): boolean {
  if (left === right || (isNothing(left) && isNothing(right))) return true;
  if (typeof left === "string") return ofQuantities && typeof right === "string" && sameAmount(left, right);
  if (Array.isArray(left)) {
    return Array.isArray(right) && left.length === right.length && left.every((item, i) => same(item, right[i], false));
  }
  if (!isObject(left) || !isObject(right)) return false;
  return (
    Object.keys(left).every((key) =>
      same(left[key], getKey(right, key), ofQuantities || QUANTITY_FIELDS.includes(key)),
    ) && Object.keys(right).every((key) => Object.hasOwn(left, key) || isNothing(right[key]))
  );
}

const isNothing = (value: Json | undefined): boolean => value == null || (Array.isArray(value) && value.length === 0);

function sameAmount(left: string, right: string): boolean {
  const [a, b] = [parseQuantity(left), parseQuantity(right)];
  return typeof a !== "string" && typeof b !== "string" && compareQuantities(a, b) === 0;
}
