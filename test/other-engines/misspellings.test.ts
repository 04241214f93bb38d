import { expect, test } from "vitest";
import { createCluster, type JsonObject } from "../../src/index.js";
import { configMap, kyvernoPolicy } from "./objects.js";

const errorsWith = (spec: JsonObject) =>
  createCluster([kyvernoPolicy("ValidatingPolicy", "p", spec)])
    .check([configMap("a")])
    .errors.map(({ message }) => message);

test("a misspelt field of a Kyverno policy is an error, and a field that kadmit does not read is not", () => {
  const validations = [{ expression: "false" }];
  expect(errorsWith({ validation: validations })).toEqual([
    'ValidatingPolicy "p": spec.validation must be spelt validations',
  ]);
  expect(errorsWith({ validations, auditAnnotations: [] })).toEqual([]);
});
