import { UsageError } from "../api/usage-error.js";

const SURROGATE = /[\ud800-\udfff]/;
const SURROGATE_PAIRS = /[\ud800-\udbff][\udc00-\udfff]/g;
// Go's white space, which has U+0085 and lacks U+FEFF.
const NOT_SPACE = /\P{White_Space}/u;
/** Far above what fits in a request. The server would run out of memory before it ran out of budget. */
const MAX_BUILT_SIZE = 50_000_000;

/** CEL counts and indexes text by code point. Without surrogates, JavaScript's units are the same thing. */
export function hasSurrogates(text: string): boolean {
  return SURROGATE.test(text);
}

export function codePointCount(text: string): number {
  return hasSurrogates(text) ? text.replace(SURROGATE_PAIRS, "_").length : text.length;
}

/** Orders by code point, as Go's order of UTF-8 does. JavaScript puts astral characters before U+E000. */
export function compareCodePoints(left: string, right: string): number {
  if (left === right) return 0;
  let i = 0;
  while (left.charCodeAt(i) === right.charCodeAt(i)) i++;
  return (left.codePointAt(i) ?? -1) < (right.codePointAt(i) ?? -1) ? -1 : 1;
}

export function trimSpace(text: string): string {
  const start = text.search(NOT_SPACE);
  if (start < 0) return "";
  let end = text.length;
  while (!NOT_SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Bytes that are not UTF-8 become U+FFFD. */
export function decodeUtf8(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/** `undefined` if the bytes are not UTF-8. */
export function decodeValidUtf8(bytes: Uint8Array): string | undefined {
  const text = decodeUtf8(bytes);
  return text.includes("\ufffd") && compareBytes(encodeUtf8(text), bytes) !== 0 ? undefined : text;
}

export function compareBytes(left: Uint8Array, right: Uint8Array): number {
  const at = left.findIndex((byte, i) => byte !== right[i]);
  return Math.sign(at < 0 ? left.length - right.length : (left[at] ?? 0) - (right[at] ?? -1));
}

export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Some functions can build far more than they are charged for. Past this size there is no verdict to give. */
export function requireBuildable(size: number): void {
  if (size > MAX_BUILT_SIZE) {
    throw new UsageError(`an expression builds a value of size ${size}; kadmit's limit is ${MAX_BUILT_SIZE}`);
  }
}
