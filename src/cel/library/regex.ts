import { RE2JS, RE2JSSyntaxException } from "re2js";
import * as worst from "../estimate/formulas.js";
import { isInt } from "../numbers.js";
import { CelError, type Int, NO_SUCH_OVERLOAD, type Result, type Value } from "../values.js";
import { lacks } from "./core.js";
import { byName, byOverload, matchCost, UNIT, weightOf } from "./cost.js";
import type { Library } from "./library.js";
import { BOOL, func, INT, listOf, method, type Overload, STRING, unguarded } from "./overload.js";

/** Patterns may come from the objects checked, so there is no end to them. */
const MAX_CACHED_PATTERNS = 500;
const compiled = new Map<string, RE2JS | string>();

/** The RE2 program, or Go's words for why the pattern is none. */
export function compilePattern(pattern: string): RE2JS | string {
  let program = compiled.get(pattern);
  if (program === undefined) {
    try {
      program = RE2JS.compile(pattern);
    } catch (thrown) {
      if (!(thrown instanceof RE2JSSyntaxException)) throw thrown;
      program = thrown.message;
    }
    if (compiled.size === MAX_CACHED_PATTERNS) compiled.clear();
    compiled.set(pattern, program);
  }
  return program;
}

type Search = (program: RE2JS, text: string, limit?: Int) => Result;

const test: Search = (program, text) => program.test(text);
const findFirst: Search = (program, text) => findAll(program, text, 1)[0] ?? "";

function findAll(program: RE2JS, text: string, limit: Int = -1): string[] {
  const found: string[] = [];
  const matcher = program.matcher(text);
  // Go leaves out an empty match that touches the match before it.
  for (let previousEnd = -1; found.length !== limit && matcher.find(); previousEnd = matcher.end()) {
    if (matcher.end() !== previousEnd) found.push(text.slice(matcher.start(), matcher.end()));
  }
  return found;
}

/** Runs `search` with a pattern that is known only now. */
function late(search: Search, errorPrefix: string): (text: string, pattern: string, limit?: Int) => Result {
  return (text, pattern, limit) => {
    const program = compilePattern(pattern);
    return typeof program === "string" ? new CelError(errorPrefix + program) : search(program, text, limit);
  };
}

/** With a constant pattern the server checks the other arguments less, and names no types in its error. */
function early(search: Search, overload: Overload): Overload {
  const withPattern = (pattern: string): Overload["run"] | string => {
    const program = compilePattern(pattern);
    if (typeof program === "string") return program;
    return (text: Value, _: Value, limit: Value = -1) =>
      typeof text === "string" && isInt(limit) ? search(program, text, limit) : NO_SUCH_OVERLOAD;
  };
  return { ...overload, withPattern };
}

const testLate = late(test, "");

function matches(text: Value, pattern: Value): Result {
  if (typeof text !== "string") return lacks("matches", text);
  return typeof pattern === "string" ? testLate(text, pattern) : NO_SUCH_OVERLOAD;
}

const costOfMatch = (text: Result, pattern: Result): number => matchCost(text, weightOf(pattern));
const finds = byName(costOfMatch, worst.finding);
const ILLEGAL = "Illegal regex: ";

export const regex: Library = {
  name: "regular expressions",
  overloads: () => [
    // cel-go oddity: as a function, `matches` costs 1 however long the text is.
    early(test, unguarded(func("matches", [STRING, STRING], BOOL, UNIT, matches))),
    early(test, unguarded(method(STRING, "matches", [STRING], BOOL, byOverload(costOfMatch, worst.matching), matches))),
    early(findFirst, method(STRING, "find", [STRING], STRING, finds, late(findFirst, ILLEGAL))),
    early(findAll, method(STRING, "findAll", [STRING], listOf(STRING), finds, late(findAll, ILLEGAL))),
    early(findAll, method(STRING, "findAll", [STRING, INT], listOf(STRING), finds, late(findAll, ILLEGAL))),
  ],
};
