import type { Issue } from "../issues.js";

// A kind of token is one bit, so that a set of kinds is a number. They are in the order in which errors list them.
export const END: number = 1 << 0;
export const RELATION: number = 1 << 1;
export const AND: number = 1 << 2;
export const OR: number = 1 << 3;
export const OPEN_BRACKET: number = 1 << 4;
export const CLOSE_BRACKET: number = 1 << 5;
export const OPEN_BRACE: number = 1 << 6;
export const CLOSE_BRACE: number = 1 << 7;
export const OPEN_PAREN: number = 1 << 8;
export const CLOSE_PAREN: number = 1 << 9;
export const DOT: number = 1 << 10;
export const COMMA: number = 1 << 11;
export const MINUS: number = 1 << 12;
export const NOT: number = 1 << 13;
export const QUESTION: number = 1 << 14;
export const COLON: number = 1 << 15;
export const PLUS: number = 1 << 16;
export const PRODUCT: number = 1 << 17;
export const KEYWORD: number = 1 << 18;
export const FLOAT: number = 1 << 19;
export const INTEGER: number = 1 << 20;
export const UNSIGNED: number = 1 << 21;
export const TEXT: number = 1 << 22;
export const BINARY: number = 1 << 23;
export const NAME: number = 1 << 24;
export const QUOTED_NAME: number = 1 << 25;

export interface Token {
  readonly kind: number;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const FIXED_TOKENS: ReadonlyMap<string, number> = new Map([
  ["==", RELATION],
  ["!=", RELATION],
  ["in", RELATION],
  ["<", RELATION],
  ["<=", RELATION],
  [">=", RELATION],
  [">", RELATION],
  ["&&", AND],
  ["||", OR],
  ["[", OPEN_BRACKET],
  ["]", CLOSE_BRACKET],
  ["{", OPEN_BRACE],
  ["}", CLOSE_BRACE],
  ["(", OPEN_PAREN],
  [")", CLOSE_PAREN],
  [".", DOT],
  [",", COMMA],
  ["-", MINUS],
  ["!", NOT],
  ["?", QUESTION],
  [":", COLON],
  ["+", PLUS],
  ["*", PRODUCT],
  ["/", PRODUCT],
  ["%", PRODUCT],
  ["true", KEYWORD],
  ["false", KEYWORD],
  ["null", KEYWORD],
]);

const OPEN_CLASSES = ["NUM_FLOAT", "NUM_INT", "NUM_UINT", "STRING", "BYTES", "IDENTIFIER", "ESC_IDENTIFIER"];

/** A set of kinds as the server's errors list it. */
export function describeKinds(kinds: number): string {
  const names = [
    ...(kinds & END ? ["<EOF>"] : []),
    ...[...FIXED_TOKENS].filter(([, kind]) => kinds & kind).map(([text]) => `'${text}'`),
    ...OPEN_CLASSES.filter((_, i) => kinds & (FLOAT << i)),
  ];
  return names.length > 1 ? `{${names.join(", ")}}` : names.join();
}

const ESCAPE = String.raw`\\(?:[abfnrtv"'\\?\x60]|[0-3][0-7]{2}|[xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})`;
const PART_OF_ESCAPE = String.raw`\\(?:[0-3][0-7]?|[xX][\da-fA-F]?|u[\da-fA-F]{0,3}|U[\da-fA-F]{0,7})?`;
const openString = (quote: string): string => String.raw`${quote}(?:[^\\${quote}\n\r]|${ESCAPE})*`;
const longString = (quotes: string): string => String.raw`${quotes}(?:[^\\]|${ESCAPE})*?${quotes}`;

const BLANK = /(?:[\t\n\f\r ]+|\/\/[^\n]*)*/y;
const WORD = /[A-Za-z_]\w*/y;
const NUMBER = /0x[\da-fA-F]+[uU]?|\d*\.\d+(?:[eE][+-]?\d+)?|\d+(?:[eE][+-]?\d+|[uU])?/y;
const SYMBOL = /[=!<>]=|&&|\|\||[-<>[\]{}().,!?:+*/%]/y;
const QUOTED = /`[\w./ -]+`/y;
const STRING = new RegExp(
  String.raw`[bB]?(?:[rR](?:"""[^]*?"""|'''[^]*?'''|"[^"\n\r]*"|'[^'\n\r]*')|` +
    `${longString('"""')}|${longString("'''")}|${openString('"')}"|${openString("'")}')`,
  "y",
);
/** What could still have become a token, and the character that ruled it out: the server skips both. */
const BROKEN = new RegExp(`(?:(?:${openString('"')}|${openString("'")})(?:${PART_OF_ESCAPE})?|[=&|])?[^]?`, "uy");
const BROKEN_QUOTED = /`[\w./ -]*[^]?/uy;

function endOf(pattern: RegExp, source: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(source) ? pattern.lastIndex : start;
}

/** The tokens, the last of which is the end. What is no token is reported and left out. */
export function tokenize(source: string, quotedNames: boolean, issues: Issue[]): Token[] {
  const tokens: Token[] = [];
  let start = endOf(BLANK, source, 0);
  while (start < source.length) {
    const token = tokenAt(source, start, quotedNames);
    const end = token?.end ?? endOf(quotedNames && source[start] === "`" ? BROKEN_QUOTED : BROKEN, source, start);
    if (token) tokens.push(token);
    else {
      const message = `Syntax error: token recognition error at: '${source.slice(start, end)}'`;
      issues.push({ message, start, end, at: start });
    }
    const next = source.charCodeAt(end);
    start = next > 0x20 && next !== 0x2f ? end : endOf(BLANK, source, end);
  }
  tokens.push({ kind: END, text: "<EOF>", start: source.length, end: source.length });
  return tokens;
}

function tokenAt(source: string, start: number, quotedNames: boolean): Token | undefined {
  const first = source[start] ?? "";
  let end = endOf(WORD, source, start);
  const isWord = end > start;
  if (source[end] === "'" || source[end] === '"') {
    const stringEnd = endOf(STRING, source, start);
    if (stringEnd > start) return cut(source, start, stringEnd, first === "b" || first === "B" ? BINARY : TEXT);
  }
  if (!isWord) {
    end = first <= "9" ? endOf(NUMBER, source, start) : start;
    if (end > start) return cut(source, start, end, numberKind(source.slice(start, end)));
    if (first === "`") end = quotedNames ? endOf(QUOTED, source, start) : start;
    else end = endOf(SYMBOL, source, start);
    if (end === start) return undefined;
  }
  const text = source.slice(start, end);
  return { kind: FIXED_TOKENS.get(text) ?? (isWord ? NAME : QUOTED_NAME), text, start, end };
}

function cut(source: string, start: number, end: number, kind: number): Token {
  return { kind, text: source.slice(start, end), start, end };
}

function numberKind(text: string): number {
  return /u$/i.test(text) ? UNSIGNED : /^(?:0x.*|\d+)$/.test(text) ? INTEGER : FLOAT;
}
