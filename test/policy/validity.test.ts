import { describe, expect, it } from "vitest";
import { type FieldError, formatFieldError } from "../../src/api/field-error.js";
import { issuesOf } from "../../src/kinds/admissionregistration/policies/expressions.js";
import { submissionOf } from "../../src/kinds/admissionregistration/policies/policy.js";
import { validatingPolicySpec } from "../../src/kinds/admissionregistration/policies/validating-policy.js";
import { inspect } from "../../src/kinds/toolkit/field.js";
import { compilePolicy, type PolicySpec } from "../../src/policy/compile.js";
import { releaseOf } from "../../src/releases/release.js";

function specWith(fields: PolicySpec): PolicySpec {
  const rule = { apiGroups: [""], apiVersions: ["v1"], operations: ["*" as const], resources: ["pods"] };
  return { matchConstraints: { resourceRules: [rule] }, validations: [{ expression: "true" }], ...fields };
}

function errorsOf(spec: PolicySpec, minor = 34, oldSpec?: PolicySpec): FieldError[] {
  return inspect(spec, oldSpec, releaseOf(minor), (field) => validatingPolicySpec(field.shownAs("root", "spec"), "p"));
}

describe("an expression that does not compile", () => {
  it("is quoted as the server trims it, while its issues point into the text as written", () => {
    const expression = "\n  1 == nope\n";
    const errors = errorsOf(specWith({ matchConditions: [{ name: "c", expression }] }));
    expect(errors.map(formatFieldError)).toEqual([
      expect.stringContaining(
        'spec.matchConditions[0].expression: Invalid value: "1 == nope": compilation failed: ERROR: <input>:1:6:',
      ),
    ]);
    expect(errors.flatMap(issuesOf).map(({ start, end }) => expression.slice(start, end))).toEqual(["nope"]);
  });

  it("is the only kind of error that has issues", () => {
    const errors = errorsOf(specWith({ variables: [{ name: "a-b", expression: "1" }] }));
    expect(errors.map(issuesOf)).toEqual([[]]);
  });
});

describe("a library that the release has only just gained", () => {
  const fresh = { expression: "[1].all(i, v, i < v)" };
  const stored = specWith({ validations: [fresh] });

  it("is refused in a new policy", () => {
    expect(errorsOf(stored, 32)).toMatchObject([{ path: ["spec", "validations", 0, "expression"] }]);
    expect(errorsOf(stored, 33)).toEqual([]);
  });

  it("passes in an expression that an update leaves as it was, and in no other", () => {
    const updated = specWith({ validations: [{ expression: "[2].all(i, v, i < v)" }, fresh] });
    expect(errorsOf(updated, 32, stored)).toMatchObject([{ path: ["spec", "validations", 0, "expression"] }]);
  });
});

it("validation leaves its compilation for the evaluation to use", () => {
  const spec = specWith({});
  const compiled: unknown[] = [];
  inspect(spec, undefined, releaseOf(34), (field) => compiled.push(submissionOf(field).compiled));
  expect(compilePolicy(spec, { release: releaseOf(34) })).toBe(compiled[0]);
});
