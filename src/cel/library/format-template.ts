import { goQuote } from "../../api/text.js";
import { entriesOf, printValue, typeNameOf } from "../convert.js";
import * as worst from "../estimate/formulas.js";
import { isMap } from "../maps.js";
import { doubleIn, formatDouble, formatFixed, numberIn, scaledMagnitude } from "../numbers.js";
import { compareCodePoints, decodeValidUtf8, encodeUtf8, hexOf, requireBuildable } from "../text.js";
import { Duration, Timestamp } from "../time.js";
import { DURATION, TIMESTAMP } from "../types.js";
import { Bytes, CelError, itemsOf, type Result, TypeValue, type Value } from "../values.js";
import { byOverload, scan } from "./cost.js";
import type { Library } from "./library.js";
import { DYN, func, listOf, method, STRING } from "./overload.js";

/** One `%.2f` of a template, or what is wrong with it. */
export interface Clause {
  readonly verb: string;
  readonly precision: number;
  readonly problem?: string;
}

const DEFAULT_PRECISION = 6;
const KEY_TYPES = ["int", "uint", "bool", "string"];
const TEXT_TYPES = [...KEY_TYPES, "double", "bytes", "list", "map", "type", "null_type", DURATION.name, TIMESTAMP.name];

/** The types that each verb takes, and the server's words for that. */
const VERBS: Readonly<Record<string, readonly [readonly string[], string]>> = {
  s: [
    TEXT_TYPES,
    "string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, durations, and timestamps",
  ],
  d: [["int", "uint"], "decimal clause can only be used on integers"],
  f: [["double", "string"], "fixed-point clause can only be used on doubles"],
  e: [["double", "string"], "scientific clause can only be used on doubles"],
  b: [["int", "uint", "bool"], "only integers and bools can be formatted as binary"],
  x: [["int", "uint", "string", "bytes"], "only integers, byte buffers, and strings can be formatted as hex"],
  o: [["int", "uint"], "octal clause can only be used on integers"],
};

export function parseTemplate(template: string): (string | Clause)[] {
  return template
    .split(/(%%|%(?:\.\d*)?.?)/su)
    .map((part, i) => (i % 2 === 0 ? part : part === "%%" ? "%" : parseClause(part)));
}

function parseClause(text: string): Clause {
  const [, digits, verb = ""] = /^%(?:\.(\d*))?(.?)$/su.exec(text) ?? [];
  const clause = { verb, precision: Number(digits ?? DEFAULT_PRECISION) };
  const unparsed = (cause: string): Clause => ({ ...clause, problem: `could not parse formatting clause: ${cause}` });
  if (text === "%") return { ...clause, problem: "unexpected end of string" };
  if (verb === "") return unparsed("error while parsing precision: could not find end of precision specifier");
  if (digits === "") {
    return unparsed(
      'error while parsing precision: error while converting precision to integer: strconv.Atoi: parsing "": invalid syntax',
    );
  }
  // The server prints the verb's first byte as if it were a character.
  const shown = String.fromCharCode(encodeUtf8(verb)[0] ?? 0);
  return /[sdfebxXo]/.test(verb) ? clause : unparsed(`unrecognized formatting clause "${shown}"`);
}

function wrongType({ verb }: Clause, typeName: string): string {
  return `${VERBS[verb.toLowerCase()]?.[1]}, was given ${typeName}`;
}

export function clauseProblem(clause: Clause, typeName: string): string | undefined {
  return VERBS[clause.verb.toLowerCase()]?.[0].includes(typeName) ? undefined : wrongType(clause, typeName);
}

function format(template: string, args: readonly Value[]): Result {
  let text = "";
  let used = 0;
  for (const part of parseTemplate(template)) {
    if (typeof part === "string") {
      text += part;
      continue;
    }
    const argument = args[used];
    if (argument === undefined) return new CelError(`index ${used} out of range`);
    if (part.problem !== undefined) return new CelError(part.problem);
    const formatted = formatClause(part, argument);
    if (formatted instanceof CelError) return new CelError(`error during formatting: ${formatted.message}`);
    requireBuildable(text.length + formatted.length);
    text += formatted;
    used++;
  }
  return text;
}

function formatClause(clause: Clause, value: Value): string | CelError {
  const problem = clauseProblem(clause, typeNameOf(value));
  if (problem !== undefined) return new CelError(problem);
  const { verb, precision } = clause;
  if (verb === "s") return asText(value);
  if (verb === "f" || verb === "e") {
    const number = typeof value === "string" && /^(?:NaN|-?Infinity)$/.test(value) ? Number(value) : doubleIn(value);
    return number === undefined ? new CelError(wrongType(clause, "string")) : inEnglish(number, verb, precision);
  }
  const bytes = typeof value === "string" ? encodeUtf8(value) : value instanceof Bytes ? value.value : undefined;
  const radix = verb === "d" ? 10 : verb === "b" ? 2 : verb === "o" ? 8 : 16;
  const digits = bytes ? hexOf(bytes) : (numberIn(value) ?? Number(value)).toString(radix);
  return verb === "X" ? digits.toUpperCase() : digits;
}

/** Kubernetes oddity: these go through a locale, and for `%e` the precision is taken for a width. */
function inEnglish(value: number, verb: "f" | "e", precision: number): string {
  requireBuildable(precision * 1000);
  const sign = value < 0 ? "-" : "";
  if (!Number.isFinite(value)) return (Number.isNaN(value) ? "NaN" : `${sign}∞`).padStart(verb === "e" ? precision : 0);
  if (verb === "f") {
    const [whole = "", ...fraction] = formatFixed(Math.abs(value), precision).split(".");
    return [sign + whole.replace(/\B(?=(?:\d{3})+$)/g, ","), ...fraction].join(".");
  }
  let exponent = Number(value.toExponential().split("e")[1]);
  const digits = String(scaledMagnitude(value, DEFAULT_PRECISION - exponent)).padEnd(DEFAULT_PRECISION + 1, "0");
  if (digits.length > DEFAULT_PRECISION + 1) exponent++;
  const raised = String(Math.abs(exponent))
    .padStart(2, "0")
    .replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${sign}${digits[0]}.${digits.slice(1, DEFAULT_PRECISION + 1)}×10${exponent < 0 ? "⁻" : ""}${raised}`.padStart(
    precision,
  );
}

function asText(value: Value): string | CelError {
  const items = itemsOf(value);
  if (items) return enclosed("[", items.map(asItem), "]");
  if (isMap(value)) {
    const entries = entriesOf(value).map(([key, item]) => {
      const isKey = KEY_TYPES.includes(typeNameOf(key));
      const name = isKey ? asItem(key) : new CelError(`no formatting function for map key of type ${typeNameOf(key)}`);
      return { name, text: enclosed("", [name, asItem(item)], "", ":") };
    });
    entries.sort((a, b) =>
      typeof a.name === "string" && typeof b.name === "string" ? compareCodePoints(a.name, b.name) : 0,
    );
    return enclosed(
      "{",
      entries.map(({ text }) => text),
      "}",
    );
  }
  if (value instanceof Bytes) {
    const failure = 'could not convert argument "invalid UTF-8 in bytes, cannot convert to string" to string';
    return decodeValidUtf8(value.value) ?? new CelError(failure);
  }
  const number = doubleIn(value);
  if (number !== undefined) return formatDouble(number);
  return value instanceof TypeValue ? value.name : String(numberIn(value) ?? value);
}

/** Inside a list or a map, values are written much as CEL writes them. */
function asItem(value: Result): string | CelError {
  if (value instanceof CelError) return value;
  if (!TEXT_TYPES.includes(typeNameOf(value))) return new CelError(`no formatting function for ${typeNameOf(value)}`);
  if (value instanceof Duration || value instanceof Timestamp) return printValue(value);
  const number = doubleIn(value);
  if (number !== undefined)
    return Number.isFinite(number) ? formatFixed(number, DEFAULT_PRECISION) : `"${formatDouble(number)}"`;
  const text = asText(value);
  if (text instanceof CelError) return text;
  return typeof value === "string" ? goQuote(text) : value instanceof Bytes ? `b${goQuote(text)}` : text;
}

function enclosed(
  open: string,
  parts: readonly (string | CelError)[],
  close: string,
  separator = ", ",
): string | CelError {
  const failure = parts.find((part) => part instanceof CelError);
  if (failure) return failure;
  requireBuildable((parts as string[]).reduce((size, part) => size + part.length, 0));
  return open + parts.join(separator) + close;
}

function quote(text: string): string {
  // oxlint-disable-next-line no-control-regex -- these are the characters that the function escapes.
  return `"${text.replace(/[\x07-\r"\\]/g, (character) => goQuote(character).slice(1, -1))}"`;
}

export const stringFormatting: Library = {
  name: "string formatting",
  since: "cel-string-format-library",
  overloads: () => [
    method(STRING, "format", [listOf(DYN)], STRING, byOverload(scan, worst.firstScan), format),
    func("strings.quote", [STRING], STRING, byOverload(scan, worst.quoting), quote),
  ],
};
