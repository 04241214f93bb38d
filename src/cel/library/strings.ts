import { byteLength } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import { goText } from "../convert.js";
import * as worst from "../estimate/formulas.js";
import { codePointCount, hasSurrogates, requireBuildable, trimSpace } from "../text.js";
import { CelError, type Int, type Result, type Value } from "../values.js";
import { byName, deepScan, scan, scanTwice, UNIT } from "./cost.js";
import type { Library } from "./library.js";
import { INT, listOf, method, STRING } from "./overload.js";

const ONLY_ASCII = /^\p{ASCII}*$/u;

const outOfRange = (index: Int): CelError => new CelError(`index out of range: ${index}`);

/** `slice` by code points. */
function cut(text: string, start: number, end?: number): string {
  return hasSurrogates(text) ? [...text].slice(start, end).join("") : text.slice(start, end);
}

function substring(text: string, start: Int, end?: Int): Result {
  if (end !== undefined && start > end) return new CelError(`invalid substring range. start: ${start}, end: ${end}`);
  const length = codePointCount(text);
  const outside = [start, end ?? length].find((index) => index < 0 || index > length);
  return outside === undefined ? cut(text, Number(start), Number(end ?? length)) : outOfRange(outside);
}

function charAt(text: string, index: Int): Result {
  return index < 0 || index > codePointCount(text) ? outOfRange(index) : cut(text, Number(index), Number(index) + 1);
}

function search(text: string, part: string, from: Int, direction: "indexOf" | "lastIndexOf", release: Release): Result {
  if (part === "") return from;
  if (from < 0) return outOfRange(from);
  if (from >= codePointCount(text)) return release.has("cel-search-past-end") ? -1 : outOfRange(from);
  const found = text[direction](part, cut(text, 0, Number(from)).length);
  return found < 0 ? -1 : codePointCount(text.slice(0, found));
}

function lastIndexOf(text: string, part: string, release: Release): Result {
  if (part === "") return codePointCount(text);
  if (release.has("cel-last-index-of-longer-part") && byteLength(text) < byteLength(part)) return -1;
  return search(text, part, codePointCount(text) - 1, "lastIndexOf", release);
}

/** Go's `SplitN`: the last of `limit` pieces keeps the rest, and an empty separator splits between code points. */
function split(text: string, separator: string, limit: Int = -1): string[] {
  if (limit === 0) return [];
  const pieces = separator === "" ? [...text] : text.split(separator);
  if (limit < 0 || pieces.length <= limit) return pieces;
  const rest = pieces.splice(Number(limit) - 1);
  return [...pieces, rest.join(separator)];
}

function replace(text: string, part: string, replacement: string, limit: Int = -1): string {
  const pieces = part === "" ? ["", ...text, ""] : text.split(part);
  const rest = limit < 0 ? [] : pieces.splice(Number(limit) + 1);
  return [joinText(pieces, replacement), ...rest].join(part);
}

function joinText(pieces: readonly string[], separator: string): string {
  requireBuildable(pieces.reduce((size, piece) => size + piece.length + separator.length, 0));
  return pieces.join(separator);
}

function join(items: readonly Value[], separator: string = ""): Result {
  const odd = items.find((item) => typeof item !== "string");
  return odd === undefined
    ? joinText(items as string[], separator)
    : new CelError(`join: invalid input: ${goText(odd)}`);
}

const scans = byName(scan, worst.rewrite());
const replaces = byName(scanTwice, worst.replacing);
const splits = byName(scanTwice, worst.splitting);
const searches = byName(deepScan, worst.itemScan);
const buildsResult = byName((_, __, result) => scanTwice(result), worst.joining);

export const strings: Library = {
  name: "strings",
  overloads: (release) => [
    method(STRING, "charAt", [INT], STRING, UNIT, charAt),
    method(STRING, "indexOf", [STRING], INT, searches, (text, part) => search(text, part, 0, "indexOf", release)),
    method(STRING, "indexOf", [STRING, INT], INT, searches, (text, part, from) =>
      search(text, part, from, "indexOf", release),
    ),
    method(STRING, "lastIndexOf", [STRING], INT, searches, (text, part) => lastIndexOf(text, part, release)),
    method(STRING, "lastIndexOf", [STRING, INT], INT, searches, (text, part, from) =>
      search(text, part, from, "lastIndexOf", release),
    ),
    method(STRING, "lowerAscii", [], STRING, scans, (text) =>
      ONLY_ASCII.test(text) ? text.toLowerCase() : text.replace(/[A-Z]+/g, (run) => run.toLowerCase()),
    ),
    method(STRING, "upperAscii", [], STRING, scans, (text) =>
      ONLY_ASCII.test(text) ? text.toUpperCase() : text.replace(/[a-z]+/g, (run) => run.toUpperCase()),
    ),
    method(STRING, "replace", [STRING, STRING], STRING, replaces, replace),
    method(STRING, "replace", [STRING, STRING, INT], STRING, replaces, replace),
    method(STRING, "split", [STRING], listOf(STRING), splits, split),
    method(STRING, "split", [STRING, INT], listOf(STRING), splits, split),
    method(STRING, "substring", [INT], STRING, scans, substring),
    method(STRING, "substring", [INT, INT], STRING, scans, substring),
    method(STRING, "trim", [], STRING, scans, trimSpace),
    method(listOf(STRING), "join", [], STRING, buildsResult, join),
    method(listOf(STRING), "join", [STRING], STRING, buildsResult, join),
  ],
};
