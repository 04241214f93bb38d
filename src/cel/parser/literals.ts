import { MAX_INT, MAX_UINT, MIN_INT } from "../numbers.js";
import { encodeUtf8 } from "../text.js";
import { Bytes, CelError, double, int, type Result, Uint } from "../values.js";
import { BINARY, FLOAT, INTEGER, TEXT, type Token, UNSIGNED } from "./lexer.js";

const SHORT_ESCAPES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
/** Splitting on this leaves plain text at the even places and escapes, less the backslash, at the odd ones. */
const ESCAPE = /\\([0-3]..|[xX]..|u.{4}|U.{8}|.)/;

/** The value of a literal's token, or the server's words for why it has none. */
export function literalValue({ kind, text }: Token, negative: boolean): Result {
  switch (kind) {
    case INTEGER: {
      const value = negative ? -BigInt(text) : BigInt(text);
      return value < MIN_INT || value > MAX_INT ? new CelError("invalid int literal") : int(value);
    }
    case UNSIGNED: {
      const value = BigInt(text.slice(0, -1));
      return value > MAX_UINT ? new CelError("invalid uint literal") : new Uint(value);
    }
    case FLOAT: {
      const value = Number(text);
      return Number.isFinite(value) ? double(negative ? -value : value) : new CelError("invalid double literal");
    }
    case TEXT:
      return stringValue(piecesOf(text));
    case BINARY:
      return bytesValue(piecesOf(text.slice(1)));
    default:
      return text === "null" ? null : text === "true";
  }
}

function piecesOf(literal: string): string[] {
  const raw = literal[0] === "r" || literal[0] === "R";
  const quoted = raw ? literal.slice(1) : literal;
  const long = quoted.length >= 6 && quoted[1] === quoted[0];
  const body = long ? quoted.slice(3, -3).replace(/\r\n?/g, "\n") : quoted.slice(1, -1);
  return raw || !body.includes("\\") ? [body] : body.split(ESCAPE);
}

function escapedCode(sequence: string): number {
  if (sequence.length === 1) return SHORT_ESCAPES[sequence] ?? sequence.charCodeAt(0);
  return /^\d/.test(sequence) ? Number.parseInt(sequence, 8) : Number.parseInt(sequence.slice(1), 16);
}

function stringValue(pieces: readonly string[]): Result {
  let text = "";
  for (const [i, piece] of pieces.entries()) {
    if (i % 2 === 0) text += piece;
    else {
      const code = escapedCode(piece);
      if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return new CelError("invalid unicode code point");
      text += String.fromCodePoint(code);
    }
  }
  return text;
}

function bytesValue(pieces: readonly string[]): Result {
  if (pieces.some((piece, i) => i % 2 === 1 && /^u/i.test(piece))) return new CelError("unable to unescape string");
  return new Bytes(
    Uint8Array.from(pieces.flatMap((piece, i) => (i % 2 ? escapedCode(piece) : [...encodeUtf8(piece)]))),
  );
}
