import { RE2JS } from "re2js";
import { remembered } from "../../api/memo.js";

const compiled = new Map<string, RE2JS>();

/** `*` stands for any text, and `?` for one character. */
export function matchesWildcard(pattern: string, text: string): boolean {
  if (pattern === "*") return true;
  if (!/[*?]/.test(pattern)) return pattern === text;
  const sourceOf = (part: string) => (part === "*" ? ".*" : part === "?" ? "." : RE2JS.quote(part));
  const compile = () =>
    RE2JS.compile(
      `(?s)^${pattern
        .split(/([*?])/)
        .map(sourceOf)
        .join("")}$`,
    );
  return remembered(compiled, pattern, compile).test(text);
}

export function matchesAny(patterns: readonly string[] | undefined, text: string): boolean {
  return patterns?.some((pattern) => matchesWildcard(pattern, text)) ?? false;
}
