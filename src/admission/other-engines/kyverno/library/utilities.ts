// Kyverno's small libraries, and those of cel-go that it has and Kubernetes lacks.
import { toJson } from "../../../../cel/convert.js";
import { UNIT } from "../../../../cel/library/cost.js";
import type { Library } from "../../../../cel/library/library.js";
import {
  A,
  BOOL,
  BYTES,
  DOUBLE,
  DYN,
  func,
  INT,
  listOf,
  mapOf,
  optionalOf,
  type Overload,
  STRING,
  TIMESTAMP,
} from "../../../../cel/library/overload.js";
import { numberIn } from "../../../../cel/numbers.js";
import { Timestamp } from "../../../../cel/time.js";
import { type CelType, objectType } from "../../../../cel/types.js";
import { Bytes, CelError, double, NO_SUCH_OVERLOAD, type Result, type Value } from "../../../../cel/values.js";
import { Unanswerable } from "../lookups.js";

function serviceAccountOf(username: string): Value {
  const [, Namespace = "", Name = ""] = /^system:serviceaccount:([^:]*):(.*)$/s.exec(username) ?? [];
  return { Namespace, Name };
}

function decodeBase64(text: string): Result {
  try {
    return new Bytes(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
  } catch {
    return new CelError("illegal base64 data");
  }
}

function unmarshal(text: string): Result {
  try {
    // Go reads every number as a double.
    return JSON.parse(text, (_, value) => (typeof value === "number" ? double(value) : value));
  } catch {
    return new CelError("the text is not JSON");
  }
}

function extremes(name: string, wins: (left: number | bigint, right: number | bigint) => boolean): Overload[] {
  function pick(values: readonly Value[]): Result {
    if (values.length === 0 || values.some((each) => numberIn(each) === undefined)) return NO_SUCH_OVERLOAD;
    return values.reduce((best, each) => (wins(numberIn(each) ?? 0, numberIn(best) ?? 0) ? each : best));
  }
  return [
    func(name, [listOf(A)], A, UNIT, pick),
    func(name, [A, A], A, UNIT, (...values) => pick(values)),
    func(name, [A, A, A], A, UNIT, (...values) => pick(values)),
  ];
}

/** It compiles, and a request that gets as far as calling it is not evaluated. */
function lacking(names: string, counts: number[], result: CelType): Overload[] {
  return names.split(" ").flatMap((name) =>
    counts.map((count) =>
      func(
        name,
        Array.from({ length: count }, () => DYN),
        result,
        UNIT,
        () => {
          throw new Unanswerable(`it calls ${name}(), which kadmit does not have`);
        },
      ),
    ),
  );
}

export const utilities: Library = {
  name: "Kyverno's utilities",
  overloads: () => [
    ...["parseServiceAccount", "user.parseServiceAccount"].map((name) => {
      const fields = new Map([
        ["Name", STRING],
        ["Namespace", STRING],
      ]);
      return func(name, [STRING], objectType("user.ServiceAccount", fields), UNIT, serviceAccountOf);
    }),
    func("base64.decode", [STRING], BYTES, UNIT, decodeBase64),
    func("base64.encode", [BYTES], STRING, UNIT, toJson),
    func("json.unmarshal", [STRING], DYN, UNIT, unmarshal),
    func("time.now", [], TIMESTAMP, UNIT, () => new Timestamp(BigInt(Date.now()) * 1_000_000n)),
    ...extremes("math.greatest", (left, right) => left > right),
    ...extremes("math.least", (left, right) => left < right),
    ...(["ceil", "floor", "trunc"] as const).map((name) =>
      func(`math.${name}`, [DOUBLE], DOUBLE, UNIT, (value) => double(Math[name](Number(numberIn(value))))),
    ),
    ...lacking("md5 sha1 sha256 hash.md5 hash.sha1 hash.sha256 json.marshal time.toCron gzip.decompress", [1], STRING),
    ...lacking("random random.random", [0, 1], STRING),
    ...lacking("yaml.parse x509.decode math.abs math.sign", [1], DYN),
    ...lacking("gzip.compress", [1], BYTES),
    ...lacking("time.truncate", [2], TIMESTAMP),
    ...lacking("listObjToMap transform.listObjToMap", [4], mapOf(DYN, DYN)),
    ...lacking("math.round math.sqrt", [1, 2], DOUBLE),
    ...lacking("math.isNaN math.isInf math.isFinite", [1], BOOL),
    ...lacking("math.bitAnd math.bitOr math.bitXor math.bitNot math.bitShiftLeft math.bitShiftRight", [1, 2], INT),
    ...lacking("regex.replace", [3, 4], STRING),
    ...lacking("regex.extract", [2], optionalOf(STRING)),
    ...lacking("regex.extractAll", [2], listOf(STRING)),
  ],
};
