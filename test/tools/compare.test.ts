import { describe, expect, test } from "vitest";
import type { AdmissionResult } from "../../src/api/result.js";
import type { Answer } from "../../tools/control-plane/case.js";
import { answerDifference } from "../../tools/control-plane/compare.js";
import { messageDifference } from "../../tools/control-plane/messages.js";

const invalid = (...errors: string[]): string => `Pod "web" is invalid: [${errors.join(", ")}]`;
const undecodable = (why: string): string => `Pod in version "v1" cannot be handled as a Pod: ${why}`;
const IMAGE = "spec.containers[0].image: Required value";
const NAME = 'spec.containers[0].name: Invalid value: "A": must be lower case';
const WRONG_TYPE = undecodable(
  "json: cannot unmarshal string into Go struct field Container.spec.containers.stdin of type bool",
);
const BAD_QUANTITY = undecodable("quantities must match the regular expression");
const UNKNOWN = undecodable('strict decoding error: unknown field "spec.a"');

describe("messages", () => {
  test.for([
    ["an invented error", invalid(IMAGE), invalid(IMAGE, NAME), "invents spec.containers[0].name: Invalid value"],
    ["a missing error", invalid(IMAGE, NAME), invalid(NAME), `lacks ${IMAGE}`],
    ["another type of error", invalid(IMAGE), invalid("spec.containers[0].image: Forbidden"), `lacks ${IMAGE}`],
    ["another index", invalid(IMAGE), invalid(IMAGE.replace("0", "1")), `lacks ${IMAGE}`],
    ["a longer path", invalid("spec: Forbidden"), invalid("spec.os: Forbidden"), "lacks spec: Forbidden"],
    ["another key", invalid("data[a b]: Too long"), invalid("data[a c]: Too long"), "lacks data[a b]: Too long"],
    ["any text for an error with no field", "the name must be given", "no", "other words"],
    [
      "other words of a plugin",
      `pods "web" is forbidden: a, ${IMAGE}`,
      `pods "web" is forbidden: b, ${IMAGE}`,
      "other words",
    ],
    ["an invented unknown field", UNKNOWN, `${UNKNOWN}, unknown field "spec.b"`, 'invents unknown field "spec.b"'],
    ["a wrong type elsewhere", WRONG_TYPE, undecodable("spec.stdin: Invalid value: 1"), "other words"],
    ["a bad quantity called something else", BAD_QUANTITY, undecodable("spec.a: Invalid value: 1"), "other words"],
    [
      "other words before a Go value",
      "policy 'p' denied request: a map[x]",
      "policy 'p' denied request: b",
      "other words",
    ],
  ] as const)("differ for %s", ([, server, kadmit, how]) => {
    expect(messageDifference(server, kadmit)).toContain(how);
  });

  test.for([
    ["another order and detail", invalid(IMAGE, NAME), invalid(NAME.replace("lower", "small"), `${IMAGE}: give one`)],
    ["a wrong type named exactly", WRONG_TYPE, undecodable('spec.containers[1].stdin: Invalid value: "a"')],
    ["a bad quantity named exactly", BAD_QUANTITY, undecodable('spec.a: Invalid value: "x": must be a quantity')],
    ["a Go value left out", "policy 'p' denied request: a map[x]", "policy 'p' denied request: a {x}"],
  ] as const)("agree with %s", ([, server, kadmit]) => {
    expect(messageDifference(server, kadmit)).toBeUndefined();
  });
});

describe("answers", () => {
  const refused: Answer = { allowed: false, code: 422, reason: "Invalid", message: invalid(IMAGE), warnings: [] };
  const admitted: Answer = {
    allowed: true,
    warnings: [],
    object: { apiVersion: "v1", kind: "Secret", type: "Opaque" },
  };
  const differenceWith = (answer: Answer, change: Partial<Answer>) =>
    answerDifference(answer, { ...answer, ...change } as AdmissionResult);

  test.for([
    ["verdict", refused, { allowed: true }],
    ["verdict", { ...refused, unstable: true }, { allowed: true }],
    ["code", refused, { code: 400 }],
    ["reason", refused, { reason: "Forbidden" }],
    ["message", refused, { message: invalid(IMAGE, NAME) }],
    ["warnings", refused, { warnings: ["old"] }],
    ["object.type", admitted, { object: { apiVersion: "v1", kind: "Secret" } }],
  ] as [string, Answer, Partial<Answer>][])("differ in their %s", ([part, answer, change]) => {
    expect(differenceWith(answer, {})).toBeUndefined();
    expect(differenceWith(answer, change)?.startsWith(part)).toBe(true);
  });
});
