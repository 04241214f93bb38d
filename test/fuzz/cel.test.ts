import fc from "fast-check";
import { expect, test } from "vitest";
import { printValue } from "../../src/cel/convert.js";
import { createEnvironment } from "../../src/cel/environment.js";
import { DYN } from "../../src/cel/types.js";
import { releaseOf } from "../../src/releases/release.js";
import { damagedText } from "../../tools/fuzz/damage.js";
import { fuzz, LONG } from "../../tools/fuzz/fuzz.js";
import { ExpressionWriter } from "../live/expressions/random-expressions.js";
import { SPEC } from "../live/expressions/samples.js";
import { diceOf } from "../live/policies/dice.js";

const environment = createEnvironment({ release: releaseOf(34), stored: true }).extend({ variables: { object: DYN } });
const bindings = { object: { spec: SPEC } };

const written = fc
  .noBias(fc.gen())
  .map((generate) => new ExpressionWriter(diceOf(generate), environment.declarations).expression());
const TOKENS = [
  ..."()[]{}.?:,!-+*/%<'\"\\`\n",
  ..."== && || in has( .all(x, .map(x, x object 1 1u 1e9 0x ''' r' b' \\u \\U \\x \\0 // null .? [? dyn(".split(" "),
];

test("a damaged expression is refused at a place inside it, or has one value and cost, traced or not", LONG, () => {
  const samples = fc.sample(written, { seed: 1, numRuns: process.env.KADMIT_FUZZ_SECONDS ? 5000 : 100 });
  return fuzz(damagedText(samples, TOKENS), 500, (source) => {
    const compiled = environment.compile(source);
    if (!compiled.program) {
      expect(Math.max(...compiled.issues.map(({ at }) => at))).toBeLessThanOrEqual(source.length);
      expect(compiled.issues).not.toHaveLength(0);
      return;
    }
    const [plain, traced] = [compiled.program.evaluate(bindings), compiled.program.trace(bindings, () => {})];
    expect([printValue(traced.value), traced.cost]).toEqual([printValue(plain.value), plain.cost]);
  });
});
