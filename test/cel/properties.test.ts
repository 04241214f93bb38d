import fc from "fast-check";
import { expect, test } from "vitest";
import { printValue } from "../../src/cel/convert.js";
import { createEnvironment } from "../../src/cel/environment.js";
import { DYN } from "../../src/cel/types.js";
import { Bytes, CelError, double, int, Uint, type Value } from "../../src/cel/values.js";
import { releaseOf } from "../../src/releases/release.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { ExpressionWriter } from "../live/expressions/random-expressions.js";
import { SPEC } from "../live/expressions/samples.js";
import { diceOf } from "../live/policies/dice.js";

const environment = createEnvironment({ release: releaseOf(34), stored: true }).extend({ variables: { object: DYN } });
const bindings = { object: { spec: SPEC } };

const written = fc.noBias(fc.gen()).map((generate) => {
  const dice = diceOf(generate);
  const writer = new ExpressionWriter(dice, environment.declarations);
  return dice.chance(30) ? writer.damaged(writer.expression()) : writer.expression();
});
const TOKENS =
  "( ) [ ] { } . ? : , ! - + * / % == < && || in has all map x object 1 1u 1.5 0x 'a' \"\"\" r' b' \\ ` // \n null".split(
    " ",
  );
const soup = fc.array(fc.constantFrom(...TOKENS), { maxLength: 25 }).map((tokens) => tokens.join(""));

test("any text is refused at a place inside it, or evaluates to the same value and cost with and without a tracer", () => {
  fc.assert(
    fc.property(fc.oneof(written, soup, fc.string({ unit: "binary" })), (source) => {
      const compiled = environment.compile(source);
      if (!compiled.program) {
        expect(compiled.issues.length).toBeGreaterThan(0);
        for (const { at } of compiled.issues) expect(at).toBeLessThanOrEqual(source.length);
        return;
      }
      const [plain, traced] = [compiled.program.evaluate(bindings), compiled.program.trace(bindings, () => {})];
      expect([printValue(traced.value), traced.cost]).toEqual([printValue(plain.value), plain.cost]);
    }),
    seeded(3000),
  );
});

test("a printed value reads back as itself", () => {
  const scalar = fc.oneof<fc.Arbitrary<Value>[]>(
    fc.constantFrom(null, true, false),
    fc.string({ unit: "binary" }),
    fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(int),
    fc.bigInt(0n, 2n ** 64n - 1n).map((value) => new Uint(value)),
    fc.double({ noNaN: true }).map(double),
    fc.uint8Array().map((bytes) => new Bytes(bytes)),
  );
  const nested = fc.oneof(
    scalar,
    fc.tuple(scalar),
    fc.tuple(fc.string(), scalar).map((entry) => Object.fromEntries([entry])),
  );
  fc.assert(
    fc.property(nested, (value) => {
      const { program } = environment.compile(
        `${printValue(value)} == object && type(${printValue(value)}) == type(object)`,
      );
      expect(program?.evaluate({ object: value }).value).toBe(true);
    }),
    seeded(1500),
  );
});

test.for([
  ["length", `'${"a".repeat(100_000)}'`, "exceeds limit"],
  ["brackets", `${"(".repeat(20_000)}1${")".repeat(20_000)}`, "recursion"],
  ["lists", `${"[".repeat(20_000)}${"]".repeat(20_000)}`, "recursion"],
  ["a sum", `1${"+1".repeat(40_000)}`, "recursion"],
  ["fields", `object${".a".repeat(40_000)}`, "recursion"],
  ["choices", `${"true?1:".repeat(10_000)}1`, "recursion"],
] as const)("an expression past the limit of %s is refused", ([, source, cause]) => {
  const compiled = environment.compile(source);
  expect(compiled.program ? "compiled" : compiled.message).toContain(cause);
});

test("long runs of || and of ! need no deep stack", () => {
  for (const source of [`${"false||".repeat(14_000)}true`, `${"!".repeat(90_000)}true`]) {
    expect(environment.compile(source).program?.evaluate({}).value).toBe(true);
  }
});

test("work that would never end stops at the cost limit", () => {
  const source = `${[..."abcdefghij"].map((name) => `object.all(${name}, `).join("")}true${")".repeat(10)}`;
  const evaluation = environment
    .compile(source)
    .program?.evaluate({ object: Array.from({ length: 1000 }, (_, i) => i) });
  expect(evaluation).toEqual({
    value: new CelError("operation cancelled: actual cost limit exceeded"),
    cost: 1_000_001,
    overLimit: true,
  });
});

test.for(["__proto__", "constructor", "toString"])("%s is a key like any other", (key) => {
  const source = `!has(object.${key}) && !('${key}' in object) && {'${key}': 1}.${key} == 1 && {'${key}': 1}.map(k, k) == ['${key}']`;
  expect(environment.compile(source).program?.evaluate({ object: {} }).value).toBe(true);
});
