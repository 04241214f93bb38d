import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { manifests } from "../../bench/workload/manifests.js";
import { policies } from "../../bench/workload/policies.js";
import { folderWith, kadmit, ROOT } from "../cli/kadmit.js";
import { deployment, documents } from "../cli/manifests.js";
import { bound, found, rulesFor, validating } from "./helpers.js";

const budget = (spec: object) => ({
  apiVersion: "policy/v1",
  kind: "PodDisruptionBudget",
  metadata: { name: "web" },
  spec: { selector: { matchLabels: { app: "web" } }, ...spec },
});

test("what the server refuses is an error, at the place at fault", () => {
  expect(found(...validating("/pods", "size(objct.spec) > 0"))).toEqual(["invalid-expression objct"]);
  expect(found(...validating("/pods", "request.userInfo.usrname != ''"))).toEqual([
    "invalid-expression usrname username",
  ]);
  expect(found(...validating("/pods", "object.spec.hostPID"))).toEqual(["invalid-expression object"]);
  expect(found(...validating("/pods", "true", { failurePolicy: "fail" }))).toEqual(["invalid failurePolicy"]);
  expect(found(budget({ minAvailabel: 1 }))).toEqual(["invalid minAvailabel"]);
  expect(found({ ...budget({}), kind: "PodDisruptionBudgt" })).toEqual(["not-served apiVersion"]);
});

test("a policy and a binding that miss each other are both named", () => {
  const [policy = {}, binding = {}] = validating("/pods", "true");
  expect(
    found(
      { ...policy, metadata: { name: "limits" } },
      { ...binding, spec: { policyName: "limit", validationActions: ["Deny"] } },
    ),
  ).toEqual(["no-binding name", "no-policy limit limits"]);
});

test.for([
  ["/pod", ["no-such-resource pod pods"]],
  ["/deployments", ["no-such-resource deployments"]],
  ["/pods/exec", ["no-such-resource pods"]],
  ["*/deploymnets", ["no-such-resource deploymnets deployments"]],
  ["/pods/status /pods/* example.com/widgets */widgets", []],
] as const)("rules for %s", ([resources, wanted]) => {
  expect(found(...bound("Validating", { ...rulesFor(resources), validations: [{ expression: "true" }] }))).toEqual(
    wanted,
  );
});

test("a budget that can never allow an eviction", () => {
  expect(found(budget({ maxUnavailable: "0%" }))).toEqual(["never-evicts maxUnavailable"]);
  expect(found(budget({ minAvailable: "100%" }))).toEqual(["never-evicts minAvailable"]);
  expect(found(budget({ minAvailable: "75%" }), deployment("web", 3))).toEqual(["never-evicts minAvailable"]);
  expect(found(budget({ minAvailable: "75%" }), deployment("web", 4))).toEqual([]);
  expect(found(budget({ minAvailable: 3 }))).toEqual([]);
});

test("the benchmark's policies, which are sound, raise no alarm", () => {
  expect(found(...policies(), ...manifests())).toEqual([]);
});

describe("the command", () => {
  test("prints for the example what docs/lint.md shows", () => {
    const { code, stdout } = kadmit(["lint", "examples/lint"]);
    expect(code).toBe(0);
    expect(readFileSync(join(ROOT, "docs/lint.md"), "utf8")).toContain(`$ kadmit lint examples/lint\n${stdout}\`\`\``);
  });

  test("fails for errors, for warnings when asked to, and with nothing to lint", () => {
    const cwd = folderWith({
      "invalid.yaml": documents(...validating("/pods", "1 +")),
      "web.yaml": documents(deployment("web", 1)),
    });
    expect(kadmit(["lint", "invalid.yaml"], { cwd }).code).toBe(1);
    expect(kadmit(["lint", "web.yaml"], { cwd }).code).toBe(2);
    expect(kadmit(["lint", "examples/lint", "--fail-on", "warn"]).code).toBe(1);
    expect(kadmit(["lint", "examples/check", "--fail-on", "warn"]).code).toBe(0);
  });

  test("annotates the line and column", () => {
    expect(kadmit(["lint", "examples/lint", "-o", "github"]).stdout).toContain(
      "::warning file=examples/lint/careless.yaml,line=14,col=37,title=undefined-field::",
    );
  });
});
