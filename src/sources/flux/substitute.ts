// Flux's post-build substitution: a part of the shell's syntax, with its own oddities.
import { RE2JS } from "re2js";
import { byteLength } from "../../api/text.js";
import { RenderFault } from "../render/failures.js";
import { STAND_IN } from "../render/unknown.js";

/** Undefined for a variable that is not set. `hasDefault` says that the text can do without it. */
export type Variables = (name: string, hasDefault: boolean) => string | undefined;

const OPENING = /(#?)([\p{L}\p{Nd}_]+)(:[-=?+]|=|:|,,?|\^\^?|##?|%%?|\/[/#%]?|)/uy;
const DEFAULT = /^:[-=?+]$|^=$/;
const DEEPEST = 50;

export function substitute(text: string, variables: Variables): string {
  let at = 0;
  let depth = 0;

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

function trimmed(value: string, glob: string, operator: string): string {
  const isPrefix = operator.startsWith("#");
  const lengths = Array.from(value, (_, i) => i + 1);
  const partOf = (length: number) => (isPrefix ? value.slice(0, length) : value.slice(-length));
  const fits = (length: number) => matches(glob, partOf(length));
  const length = (operator.length === 1 ? lengths.find(fits) : lengths.findLast(fits)) ?? 0;
  return isPrefix ? value.slice(length) : value.slice(0, value.length - length);
}

/** Here `*` crosses a slash. */
function matches(glob: string, text: string): boolean {
  const source = glob.replace(/\[\^?[\w-]+\]|\\?./gs, (token) => {
    if (token.length > 2) return token;
    return token === "*" ? ".*" : token === "?" ? "." : RE2JS.quote(token.slice(-1));
  });
  return RE2JS.matches(source, text);
}
