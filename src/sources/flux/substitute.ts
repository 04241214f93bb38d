// Flux's post-build substitution: a part of the shell's syntax, with its own oddities.
import { byteLength } from "../../api/text.js";
import { MAX_DOCUMENT_LENGTH, MIB } from "../../manifest/limits.js";
import { RenderFault } from "../render/failures.js";
import { STAND_IN } from "../render/unknown.js";
import { trimmed } from "./trim.js";

/** Undefined for a variable that is not set. `hasDefault` says that the text can do without it. */
export type Variables = (name: string, hasDefault: boolean) => string | undefined;

const OPENING = /(#?)([\p{L}\p{Nd}_]+)(:[-=?+]|=|:|,,?|\^\^?|##?|%%?|\/[/#%]?|)/uy;
const DEFAULT = /^:[-=?+]$|^=$/;
const DEEPEST = 50;

export function substitute(text: string, variables: Variables): string {
  let at = 0;
  let depth = 0;
  let handled = 0;

  /** Up to one of the characters in `stops`. `escapes` are the pairs that stand for their second character. */
  function until(stops: string, escapes: readonly string[] = []): string {
    let result = "";
    while (at < text.length && !stops.includes(text.charAt(at))) {
      const pair = text.slice(at, at + 2);
      if (pair === "${") result += expansion();
      else result += text.charAt(escapes.includes(pair) ? (at += 2) - 1 : at++);
    }
    return result;
  }

  function expansion(): string {
    const start = at;
    const refuse = (): never => {
      const written = text.slice(start, start + 40).split("\n")[0];
      throw new RenderFault(`Flux cannot substitute ${written}. Write $$ for a dollar sign that is to stay.`);
    };
    OPENING.lastIndex = at + 2;
    const [, length, name = "", operator = ""] = OPENING.exec(text) ?? refuse();
    if (++depth > DEEPEST || (length && operator)) refuse();
    at = OPENING.lastIndex;
    const operands = operandsOf(operator);
    if (text.charAt(at++) !== "}" || !operands) return refuse();
    depth--;
    const value = variables(name, DEFAULT.test(operator)) ?? "";
    checkSize((handled += value.length + growthOf(operator, value, operands)));
    return value.includes(STAND_IN) ? value : length ? String(byteLength(value)) : applied(operator, value, operands);
  }

  function operandsOf(operator: string): string[] | undefined {
    if (/^[,^]*$/.test(operator)) return [];
    if (operator === ":") return [until(":}"), ...(text.charAt(at) === ":" && at++ ? [until("}")] : [])];
    if (!operator.startsWith("/")) return [until("}")];
    const escapes = ["$$", "\\/", "\\\\"];
    const pattern = until("/", escapes);
    return text.charAt(at++) === "/" ? [pattern, until("}", escapes)] : undefined;
  }

  return until("", ["$$"]);
}

/** Replacements inside each other multiply a text's length, so it is known before the text is built. */
function growthOf(operator: string, value: string, [pattern = "", replacement = ""]: readonly string[]): number {
  return operator === "//" ? (value.split(pattern).length + 1) * replacement.length : 0;
}

function checkSize(length: number): void {
  if (length > MAX_DOCUMENT_LENGTH)
    throw new RenderFault(`an object's variables expand to more than the limit of ${MAX_DOCUMENT_LENGTH / MIB} MiB`);
}

function applied(operator: string, value: string, [first = "", second]: readonly string[]): string {
  switch (operator) {
    case ",":
      return value.replace(/^./u, (initial) => initial.toLowerCase());
    case "^":
      return value.replace(/^./u, (initial) => initial.toUpperCase());
    case ",,":
      return value.toLowerCase();
    case "^^":
      return value.toUpperCase();
    case ":":
      return substring(value, first, second);
    case "#":
    case "##":
    case "%":
    case "%%":
      return trimmed(value, first, operator);
    // These take their pattern literally.
    case "/":
      return value.replace(first, () => second ?? "");
    case "//":
      return value.replaceAll(first, () => second ?? "");
    case "/#":
      return second && value.startsWith(first) ? second + value.slice(first.length) : value;
    case "/%":
      return second && value.endsWith(first) ? value.slice(0, value.length - first.length) + second : value;
    // Even `:?` and `:+` only give a default.
    default:
      return value || first;
  }
}

function substring(value: string, offset: string, length: string | undefined): string {
  if (![offset, length ?? "0"].every((each) => /^[-+]?\d+$/.test(each))) return value;
  const rest = value.slice(Number(offset));
  return length === undefined ? rest : rest.slice(0, Math.max(0, Number(length)));
}
