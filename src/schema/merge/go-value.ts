// An apply configuration is a tree of Go values, and the server's messages print them as Go does.
import type { Json } from "../../api/json.js";
import { compareText, goQuote } from "../../api/text.js";

/** A Go value that no schema accepts, such as a duration, or a CEL map that was left unconverted. */
export class ForeignValue {
  constructor(
    /** As `%T` prints it. */
    readonly goType: string,
    /** As `%v` prints it. */
    readonly text: string,
    /** As `%#v` prints it. */
    readonly syntax: string = text,
  ) {}
}

export type GoValue = Json | ForeignValue | GoValue[] | GoMap;

export type GoMap = { [key: string]: GoValue | undefined };

export function isGoMap(value: GoValue | undefined): value is GoMap {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ForeignValue);
}

/** Go's `%T`, for anything but a number. */
export function goTypeOf(value: GoValue): string {
  if (value instanceof ForeignValue) return value.goType;
  if (Array.isArray(value)) return "[]interface {}";
  return isGoMap(value) ? "map[string]interface {}" : typeof value === "boolean" ? "bool" : "string";
}

/** Go's `%v`. */
export function goText(value: GoValue | undefined): string {
  if (value === null || value === undefined) return "<nil>";
  if (value instanceof ForeignValue) return value.text;
  if (Array.isArray(value)) return `[${value.map(goText).join(" ")}]`;
  if (!isGoMap(value)) return typeof value === "number" ? numberText(value) : String(value);
  const entries = sortedEntries(value).map(([key, item]) => `${key}:${goText(item)}`);
  return `map[${entries.join(" ")}]`;
}

/** Go's `%#v`. */
export function goSyntax(value: GoValue | undefined): string {
  if (value === null || value === undefined) return "interface {}(nil)";
  if (value instanceof ForeignValue) return value.syntax;
  if (Array.isArray(value)) return `${goTypeOf(value)}{${value.map(goSyntax).join(", ")}}`;
  if (!isGoMap(value)) return typeof value === "string" ? goQuote(value) : goText(value);
  const entries = sortedEntries(value).map(([key, item]) => `${goQuote(key)}:${goSyntax(item)}`);
  return `${goTypeOf(value)}{${entries.join(", ")}}`;
}

function sortedEntries(map: GoMap): [string, GoValue | undefined][] {
  return Object.entries(map).sort(([left], [right]) => compareText(left, right));
}

function numberText(value: number): string {
  const size = Math.abs(value);
  if (Number.isSafeInteger(value) || (size >= 1e-4 && size < 1e21)) return String(value);
  return value.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
}
