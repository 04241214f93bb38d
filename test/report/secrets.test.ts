import { expect, test } from "vitest";
import { concealer, secretValuesOf, withoutSecrets } from "../../src/report/secrets.js";
import { finding, result } from "./results.js";

const SECRET = {
  kind: "Secret",
  data: { password: btoa("hunter2") },
  stringData: { pin: 42, key: 'first "line"\nsecond line\n', short: "é" },
};

test.for([
  [`is ${btoa("hunter2")}`, "is <hidden>"],
  ["is xhunter2x", "is x<hidden>x"],
  [`is ${btoa("42")}`, "is <hidden>"],
  ["42 is not 422", "<hidden> is not 422"],
  ["only the second line.", "only the <hidden>."],
  [String.raw`quoted "first \"line\"\nsecond line\n"`, 'quoted "<hidden>"'],
  ["é", "<hidden>"],
  ["password and pin are keys", "password and pin are keys"],
] as const)("%s", ([text, shown]) => {
  expect(concealer(secretValuesOf(SECRET))(text)).toBe(shown);
});

test("the Secrets in an AdmissionReview count, and a ConfigMap does not", () => {
  expect(secretValuesOf({ kind: "AdmissionReview", request: { oldObject: SECRET } })).toContain("hunter2");
  expect(secretValuesOf({ ...SECRET, kind: "ConfigMap" })).toEqual([]);
});

test("a mutation shows which key of a Secret changed, but not to what", () => {
  const changes = [
    { path: "data", after: { token: btoa("swordfish") } },
    { path: "metadata.labels", after: { team: "shop", copy: "hunter2" } },
  ];
  const findings = [finding({ action: "mutate", changes }), finding({ message: "swordfish is weak" })];
  const hidden = withoutSecrets(
    result(findings, { kind: "Secret", warnings: ["hunter2"], message: "hunter2" }),
    secretValuesOf(SECRET),
  );
  expect(JSON.stringify(hidden)).not.toMatch(new RegExp(`hunter2|swordfish|${btoa("swordfish")}`));
  expect(hidden.findings[0]?.changes).toEqual([
    { path: "data", after: { token: "<hidden>" } },
    { path: "metadata.labels", after: { team: "shop", copy: "<hidden>" } },
  ]);
});
