import { typeNameOf } from "../convert.js";
import {
  checkedInt,
  checkedUint,
  formatDouble,
  INT_OVERFLOW,
  numberIn,
  parseDouble,
  UINT_OVERFLOW,
} from "../numbers.js";
import * as worst from "../estimate/formulas.js";
import { decodeValidUtf8, encodeUtf8 } from "../text.js";
import { checkedTimestamp, parseDuration, parseTimestamp, SECOND } from "../time.js";
import { type CelType, typeOfType } from "../types.js";
import { Bytes, CelError, double, int, type Result, TypeValue, Uint, type Value } from "../values.js";
import { byOverload, scan, UNIT } from "./cost.js";
import type { Library } from "./library.js";
import {
  A,
  BOOL,
  BYTES,
  DOUBLE,
  DURATION,
  DYN,
  func,
  INT,
  type Overload,
  STRING,
  TIMESTAMP,
  type Typed,
  UINT,
  unguarded,
} from "./overload.js";

const same = (value: Value): Value => value;
const magnitude = (value: Value): number => Number(numberIn(value));

function cannotConvert(from: string, to: CelType): CelError {
  return new CelError(`type conversion error from '${from}' to '${to.name}'`);
}

function identity(name: string, type: Typed<Value>): Overload {
  return func(name, [type], type, UNIT, same);
}

function parser(name: string, type: CelType, parse: (text: string) => Result | undefined): Overload {
  return func(name, [STRING], type, UNIT, (text) => parse(text) ?? cannotConvert("string", type));
}

function parseWhole(text: string, syntax: RegExp, check: (value: bigint) => Result): Result | undefined {
  const result = syntax.test(text) ? check(BigInt(text)) : undefined;
  return result instanceof CelError ? undefined : result;
}

function parseBool(text: string): boolean | undefined {
  return /^(?:1|t|T|true|True|TRUE)$/.test(text) || (/^(?:0|f|F|false|False|FALSE)$/.test(text) ? false : undefined);
}

export const conversions: Library = {
  name: "conversions",
  overloads: () => [
    unguarded(func("dyn", [A], DYN, UNIT, same)),
    unguarded(func("type", [A], typeOfType(A), UNIT, (value) => new TypeValue(typeNameOf(value)))),

    identity("bool", BOOL),
    parser("bool", BOOL, parseBool),

    identity("bytes", BYTES),
    func("bytes", [STRING], BYTES, byOverload(scan, worst.toBytes), (text) => new Bytes(encodeUtf8(text))),

    identity("double", DOUBLE),
    func("double", [INT], DOUBLE, UNIT, (value) => double(Number(value))),
    parser("double", DOUBLE, (text) => {
      const value = parseDouble(text);
      return value === undefined ? undefined : double(value);
    }),
    func("double", [UINT], DOUBLE, UNIT, ({ value }) => double(Number(value))),

    identity("duration", DURATION),
    // cel-go declares this one, and then has no conversion for it.
    func("duration", [INT], DURATION, UNIT, () => cannotConvert("int", DURATION)),
    parser("duration", DURATION, parseDuration),

    identity("int", INT),
    func("int", [DOUBLE], INT, UNIT, (value) =>
      Math.abs(magnitude(value)) < 2 ** 63 ? int(BigInt(Math.trunc(magnitude(value)))) : INT_OVERFLOW,
    ),
    func("int", [DURATION], INT, UNIT, ({ nanos }) => int(nanos)),
    parser("int", INT, (text) => parseWhole(text, /^[+-]?\d+$/, checkedInt)),
    func("int", [TIMESTAMP], INT, UNIT, ({ seconds }) => seconds),
    func("int", [UINT], INT, UNIT, ({ value }) => checkedInt(value)),

    identity("string", STRING),
    func("string", [BOOL], STRING, UNIT, String),
    func(
      "string",
      [BYTES],
      STRING,
      byOverload(scan, worst.fromBytes),
      ({ value }) => decodeValidUtf8(value) ?? new CelError("invalid UTF-8 in bytes, cannot convert to string"),
    ),
    func("string", [DOUBLE], STRING, UNIT, (value) => formatDouble(magnitude(value))),
    func("string", [DURATION], STRING, UNIT, String),
    func("string", [INT], STRING, UNIT, String),
    func("string", [TIMESTAMP], STRING, UNIT, String),
    func("string", [UINT], STRING, UNIT, ({ value }) => String(value)),

    identity("timestamp", TIMESTAMP),
    func("timestamp", [INT], TIMESTAMP, UNIT, (seconds) => checkedTimestamp(BigInt(seconds) * SECOND)),
    parser("timestamp", TIMESTAMP, (text) => {
      const parsed = parseTimestamp(text);
      return parsed && checkedTimestamp(parsed.nanos, parsed.offset);
    }),

    identity("uint", UINT),
    func("uint", [DOUBLE], UINT, UNIT, (value) =>
      magnitude(value) >= 0 && magnitude(value) < 2 ** 64
        ? new Uint(BigInt(Math.trunc(magnitude(value))))
        : UINT_OVERFLOW,
    ),
    func("uint", [INT], UINT, UNIT, (value) => checkedUint(BigInt(value))),
    parser("uint", UINT, (text) => parseWhole(text, /^\d+$/, checkedUint)),
  ],
};
