import { CelError, type Int, int, type Result, Uint, WholeDouble } from "./values.js";

export const MIN_INT: bigint = -(2n ** 63n);
export const MAX_INT: bigint = 2n ** 63n - 1n;
export const MAX_UINT: bigint = 2n ** 64n - 1n;

export const INT_OVERFLOW: CelError = new CelError("integer overflow");
export const UINT_OVERFLOW: CelError = new CelError("unsigned integer overflow");

export function isInt(value: Result | undefined): value is Int {
  return Number.isSafeInteger(value) || typeof value === "bigint";
}

/** A double's number, or `undefined` for any other value. */
export function doubleIn(value: Result): number | undefined {
  if (typeof value === "number") return Number.isSafeInteger(value) ? undefined : value;
  return value instanceof WholeDouble ? value.value : undefined;
}

/** The magnitude of an int, uint or double, or `undefined` for any other value. */
export function numberIn(value: Result): number | bigint | undefined {
  if (typeof value === "number" || typeof value === "bigint") return value;
  return value instanceof WholeDouble || value instanceof Uint ? value.value : undefined;
}

export function checkedInt(value: bigint): Int | CelError {
  return value < MIN_INT || value > MAX_INT ? INT_OVERFLOW : int(value);
}

export function checkedUint(value: bigint): Uint | CelError {
  return value < 0n || value > MAX_UINT ? UINT_OVERFLOW : new Uint(value);
}

/** The int that a number of any type equals, if there is one. */
export function exactInt(value: Result): Int | undefined {
  const number = numberIn(value);
  if (number === undefined || isInt(value)) return number;
  if (typeof number === "number" && !Number.isInteger(number)) return undefined;
  return number > MIN_INT && number <= MAX_INT ? int(BigInt(number)) : undefined;
}

/** Go's `%g`: the shortest digits, with an exponent from a million up. */
export function formatDouble(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const magnitude = Math.abs(value);
  return magnitude >= 1e-4 && magnitude < 1e6 ? String(value) : value.toExponential().replace(/e(.)(\d)$/, "e$10$2");
}

/** The magnitude of a finite double times `10^places`, rounded as Go does: exactly, and a tie to the even side. */
export function scaledMagnitude(value: number, places: number): bigint {
  let whole = Math.abs(value);
  let divisor = places < 0 ? 10n ** BigInt(-places) : 1n;
  for (; !Number.isInteger(whole); whole *= 2) divisor *= 2n;
  const dividend = BigInt(whole) * 10n ** BigInt(Math.max(places, 0));
  const quotient = dividend / divisor;
  const excess = 2n * (dividend % divisor) - divisor;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** Go's `%.Nf`. */
export function formatFixed(value: number, places: number): string {
  if (!Number.isFinite(value)) return formatDouble(value);
  const digits = String(scaledMagnitude(value, places)).padStart(places + 1, "0");
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  return sign + (places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`);
}

const DECIMAL_FLOAT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const HEX_FLOAT = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/i;

/** Go's `ParseFloat`. */
export function parseDouble(text: string): number | undefined {
  if (/^nan$/i.test(text)) return Number.NaN;
  if (/^[+-]?inf(?:inity)?$/i.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  const [, sign, whole, fraction = "", power] = HEX_FLOAT.exec(text.replace(/(?<=[\da-fx])_(?=[\da-f])/gi, "")) ?? [];
  const digits = text.replace(/(?<=\d)_(?=\d)/g, "");
  let value = DECIMAL_FLOAT.test(digits) ? Number(digits) : Number.NaN;
  if (power !== undefined) {
    value = (sign === "-" ? -1 : 1) * Number(`0x${whole}${fraction}`) * 2 ** (Number(power) - 4 * fraction.length);
  }
  return Number.isFinite(value) ? value : undefined;
}
