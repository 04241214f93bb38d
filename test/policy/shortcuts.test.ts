// The short cuts that make evaluation quick must change no answer and no cost.
import fc from "fast-check";
import { expect, test } from "vitest";
import { policies } from "../../bench/workload/policies.js";
import { manifests } from "../../bench/workload/manifests.js";
import { createControlPlane } from "../../src/admission/control-plane.js";
import { printValue } from "../../src/cel/convert.js";
import { newRequest } from "../../src/cel/environment.js";
import { compilePolicy } from "../../src/policy/compile.js";
import { environmentFor } from "../../src/policy/environment.js";
import { mostThatMessagesCost } from "../../src/policy/message-cost.js";
import { costIfSettled } from "../../src/policy/settled-by-kind.js";
import { releaseOf } from "../../src/releases/release.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { ExpressionWriter } from "../live/expressions/random-expressions.js";
import { SPEC } from "../live/expressions/samples.js";
import { diceOf } from "../live/policies/dice.js";

const environment = environmentFor("validation", false, { release: releaseOf(34) });
const compiled = (expression: string, messageExpression?: string) =>
  compilePolicy(
    { validations: [{ expression, messageExpression }], variables: [{ name: "a", expression: "'a'" }] },
    { release: releaseOf(34) },
  );

test("programs that share their work on one request give what each gives alone, at any cost limit", () => {
  const sources = fc
    .noBias(fc.gen())
    .map((generate) => new ExpressionWriter(diceOf(generate), environment.declarations).expression());
  const [request, bindings] = [newRequest(), { object: { spec: SPEC } }];
  fc.assert(
    fc.property(sources, fc.nat(60), (source, limit) => {
      const { program } = environment.compile(source);
      for (const most of [undefined, limit]) {
        const [alone, shared] = [undefined, request].map((each) => program?.evaluate(bindings, most, each));
        expect(shared && [printValue(shared.value), shared.cost]).toEqual(
          alone && [printValue(alone.value), alone.cost],
        );
      }
    }),
    seeded(2000),
  );
});

test("a macro's variable named `object` is not the request's", () => {
  const { program } = environment.compile("object.a == 1 && [{'a': 2}].all(object, object.a == 2)");
  expect(program?.evaluate({ object: { a: 1 } }, undefined, newRequest()).value).toBe(true);
});

test.for([
  ["object.kind != 'Pod' || object.spec.a == 1", 3],
  ["object.kind != 'Job' || object.spec.a == 1", undefined],
  ["object.kind == 'Job' && size(object) > 0", undefined],
  ["object.kind == 'Job' && !has(object.spec)", undefined],
  ["object.kind == 'Job' && object != oldObject", undefined],
  ["object.kind == 'Pod'", undefined],
] as const)("for a Job, %s is settled at the cost %s", ([expression, cost]) => {
  expect(compiled(expression).validations.map((each) => costIfSettled(each, "Job"))).toEqual([cost]);
});

test("only a message that joins text has a known greatest cost", () => {
  expect(mostThatMessagesCost(compiled("true", "'a ' + object.metadata.name").messages)).toBeLessThan(2_000_000);
  expect(mostThatMessagesCost(compiled("true", "'a ' + variables.a").messages)).toBe(Infinity);
  expect(mostThatMessagesCost(compiled("true", "string(object.a.contains(object.b))").messages)).toBe(Infinity);
});

test("an observer, for whom nothing is skipped, changes no result", () => {
  const [quick, watched] = [undefined, {}].map((observer) => {
    const engine = createControlPlane(policies()).open({ observer });
    return manifests().flatMap((each) => engine.check(each));
  });
  expect(quick).toEqual(watched);
});
