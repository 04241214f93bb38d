import { describe, expect, test } from "vitest";
import { UNKNOWN } from "../../src/pulumi/unknowns.js";
import { CLASSES } from "./classes.js";
import { BUDGET_TYPE, check, POLICY_TYPE } from "./engine-calls.js";
import { BUDGET, needsOwner, SPECS } from "./specs.js";

const failuresOf = async (token: string, spec: unknown) =>
  (await check(token, { metadata: { name: "a" }, spec })).failures;
const policy = (changes: object) => failuresOf(POLICY_TYPE, { ...needsOwner("a"), ...changes });
const patch = (spec: object) => failuresOf(`${POLICY_TYPE}Patch`, spec);
const rules = (...expressions: string[]) => ({ validations: expressions.map((expression) => ({ expression })) });
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe.each(CLASSES)("$kind in $apiVersion", ({ apiVersion, kind }) => {
  const token = `kadmit:${apiVersion}:${kind}`;
  const spec = SPECS[kind] ?? {};

  test("passes when valid, and with any one value unknown", async () => {
    const variants = (value: unknown): unknown[] => [
      UNKNOWN,
      ...(typeof value === "object" && value !== null ? Object.entries(value) : []).flatMap(([key, item]) =>
        variants(item).map((variant) => Object.assign(structuredClone(value) as object, { [key]: variant })),
      ),
    ];
    for (const each of [spec, ...variants(spec)])
      expect(await failuresOf(token, each), JSON.stringify(each)).toEqual([]);
    expect((await check(token, { metadata: UNKNOWN, spec })).failures).toEqual([]);
  });

  test("as a Patch, passes with no field or any one", async () => {
    for (const each of [undefined, ...Object.entries(spec).map(([key, value]) => ({ [key]: value }))]) {
      expect(await failuresOf(`${token}Patch`, each), JSON.stringify(each)).toEqual([]);
    }
  });
});

test("every fault is reported at its path", async () => {
  expect(await policy({ ...rules("true", "objec.a == 1"), failurePolicy: "fail", matchCondition: [] })).toEqual(
    matching(
      /^spec.matchCondition: unknown field; did you mean matchConditions\?$/,
      /^spec.failurePolicy: Unsupported value: "fail"/,
      /^spec.validations\[1\].expression: .*undeclared reference to 'objec'/s,
    ),
  );
  expect(await failuresOf(BUDGET_TYPE, { ...BUDGET, minAvailable: "150%" })).toEqual(
    matching(/^spec.minAvailable: .*100%/),
  );
  expect(await failuresOf(BUDGET_TYPE, { selector: [] })).toEqual(matching(/spec.selector/));
  expect(await failuresOf(POLICY_TYPE, rules("true"))).toEqual(matching(/^spec.matchConstraints: Required value/));
});

test("an unknown hides only what depends on it", async () => {
  const uses = rules("variables.limit > 1 && variables.limit.size() > params.n", "1 +");
  const broken = matching(/^spec.validations\[1\].expression: .*Syntax error/s);
  expect(await policy({ ...uses, paramKind: UNKNOWN, variables: UNKNOWN })).toEqual(broken);
  expect(await policy({ ...uses, paramKind: UNKNOWN, variables: [{ name: "limit", expression: UNKNOWN }] })).toEqual(
    broken,
  );
  expect(await policy({ ...uses, paramKind: UNKNOWN, variables: [UNKNOWN] })).toEqual(broken);
  expect(await policy(rules("variables.limit > 1"))).toEqual(matching(/undeclared reference to 'variables'/));
});

test("a Patch may use the params and variables of its object, and is checked for what it states", async () => {
  expect(await patch(rules("variables.limit > params.n"))).toEqual([]);
  expect(await patch({ variables: [{ name: "a", expression: "variables.other +" }] })).toEqual(
    matching(/^spec.variables\[0\].expression: .*Syntax error/s),
  );
  expect(await patch({ failurePolicy: "fail" })).toEqual(matching(/^spec.failurePolicy: Unsupported value/));
});

test("skipChecks leaves validation to the server", async () => {
  expect(
    (await check(POLICY_TYPE, { spec: rules("future()") }, { settings: { skipChecks: "true" } })).failures,
  ).toEqual([]);
});
