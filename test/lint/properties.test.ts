import fc from "fast-check";
import { expect, test } from "vitest";
import type { Json } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster } from "../../src/index.js";
import { environmentFor } from "../../src/policy/environment.js";
import { releaseOf } from "../../src/releases/release.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { ExpressionWriter } from "../live/expressions/random-expressions.js";
import { diceOf } from "../live/policies/dice.js";
import { randomSpec } from "../live/policies/random-policies.js";
import { validating } from "./helpers.js";

const KINDS = ["ValidatingAdmissionPolicy", "MutatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"] as const;
const dice = fc.noBias(fc.gen()).map(diceOf);

test("any expression is linted", () => {
  const { declarations } = environmentFor("validation", false, { release: releaseOf(34) });
  const policies = dice.map((each) => {
    const variables = [{ name: "a", expression: new ExpressionWriter(each, declarations).expression() }];
    return validating("/pods", "dyn(variables.a) == true", { variables }) as Manifest[];
  });
  fc.assert(
    fc.property(policies, (objects) => void expect(createCluster().lint(objects).summary.linted).toBe(2)),
    seeded(100),
  );
});

test("any policy is linted, however it is broken", () => {
  const junk = fc.dictionary(
    fc.constantFrom("metadata", "spec", "status"),
    fc.jsonValue({ maxDepth: 2 }) as fc.Arbitrary<Json>,
    { maxKeys: 1 },
  );
  const policies = fc.tuple(dice, junk).map(([each, damage]) => {
    const kind = each.pick(KINDS);
    const apiVersion = "admissionregistration.k8s.io/v1beta1";
    return { apiVersion, kind, metadata: { name: "p" }, spec: randomSpec(each, kind, 5), ...damage } as Manifest;
  });
  fc.assert(
    fc.property(
      fc.tuple(policies, policies),
      (objects) => void expect(createCluster().lint(objects).summary.linted).toBe(2),
    ),
    seeded(100),
  );
});
