// `${VAR#glob}` and `${VAR%glob}`, as Flux has them.
import { RE2JS } from "re2js";

const TOKEN = /\[(\^?)((?:(?:\\.|[^\\\]-])(?:-(?:\\.|[^\\\]-]))?)+)\]|\\?./gsu;
const RANGE = /\\?(.)(?:-\\?(.))?/gsu;

const reversed = (text: string): string => [...text].reverse().join("");
const pointOf = (character: string): number => character.codePointAt(0) ?? 0;
const literal = (character: string): string => `\\x{${pointOf(character).toString(16)}}`;

/** Without the shortest start or end that fits the glob; with a doubled operator, the longest. */
export function trimmed(value: string, glob: string, operator: string): string {
  const isLongest = operator.length === 2;
  if (operator.startsWith("#")) return withoutStart(value, glob, isLongest);
  // Flux oddity: it reverses the glob's characters too, which spoils brackets and backslashes.
  return reversed(withoutStart(reversed(value), reversed(glob), isLongest));
}

function withoutStart(value: string, glob: string, isLongest: boolean): string {
  // Even the shortest match has a character.
  const source = sourceOf(/^\*+$/.test(glob) ? "?*" : glob, isLongest ? ".*" : ".*?");
  const matcher = source === undefined ? undefined : RE2JS.compile(source, RE2JS.DOTALL).matcher(value);
  return matcher?.lookingAt() ? value.slice(matcher.end()) : value;
}

/** Here `*` crosses a slash. Undefined if the glob is malformed or fits nothing. */
function sourceOf(glob: string, star: string): string | undefined {
  const parts = Array.from(glob.replace(/(?<!\\)\*+/g, "*").matchAll(TOKEN), ([token, negation, ranges]) => {
    if (ranges !== undefined) return classOf(ranges, negation === "^");
    if (token === "[" || token === "\\") return undefined;
    return token === "*" ? star : token === "?" ? "." : literal(token.replace(/^\\/, ""));
  });
  return parts.includes(undefined) ? undefined : parts.join("");
}

function classOf(written: string, isNegated: boolean): string | undefined {
  const ranges = [...written.matchAll(RANGE)].flatMap(([, low = "", high = low]) =>
    pointOf(low) <= pointOf(high) ? `${literal(low)}-${literal(high)}` : [],
  );
  if (ranges.length === 0) return isNegated ? "." : undefined;
  return `[${isNegated ? "^" : ""}${ranges.join("")}]`;
}
