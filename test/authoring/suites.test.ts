import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { type JsonObject, mergePatch } from "../../src/api/json.js";
import { parseSuites } from "../../src/authoring/suite/parse.js";
import { SuiteError } from "../../src/authoring/suite/suite.js";
import { ReadError, readDocuments } from "../../src/manifest/read.js";
import { toYaml } from "../../src/manifest/write.js";
import type { TestReport } from "../../src/report/test-report.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { bound, configMap, deployment, pod, rule } from "../admission/manifests.js";
import { BIN, folderWith, kadmit, ROOT } from "../cli/kadmit.js";

const HEAD = { apiVersion: "kadmit/v1", kind: "PolicyTest" };
const OPEN = bound("open", rule("", "configmaps"), "object.data.open == 'yes'");
const open = (value?: string): JsonObject => configMap("a", "default", value ? { open: value } : {});

function run(
  suite: JsonObject,
  args: string[] = [],
  files: Record<string, string> = {},
): TestReport & { code: number | null } {
  const cwd = folderWith({ "a.test.yaml": toYaml({ ...HEAD, ...suite }), ...files });
  const { code, stdout } = kadmit(["test", "-o", "json", ...args], { cwd });
  return { ...(JSON.parse(stdout) as TestReport), code };
}

function passes(cluster: JsonObject[], cases: JsonObject[]): boolean[] {
  const { results, errors } = run({ cluster, cases: cases.map((each, i) => ({ name: `case ${i}`, ...each })) });
  expect(errors).toEqual([]);
  return results.map(({ passed }) => passed);
}

describe("outcomes", () => {
  test("each object meets exactly one of the four, and a broken one meets none", () => {
    const outcomes = ["allowed", "denied", "error", "unmatched"];
    const objects = [open("yes"), open("no"), open(), pod("a"), { ...open("no"), dta: {} }];
    const cases = objects.flatMap((object) => outcomes.map((outcome) => ({ object, expect: outcome })));
    expect(passes(OPEN, cases)).toEqual(objects.flatMap((_, i) => outcomes.map((_outcome, j) => i === j)));
  });

  test("a denial can be narrowed down by policy and message", () => {
    const denied = [{ by: "open", message: "failed expression" }, { by: "other" }, { message: "other" }];
    expect(
      passes(
        OPEN,
        denied.map((each) => ({ object: open("no"), expect: { denied: each } })),
      ),
    ).toEqual([true, false, false]);
  });

  test("a workload is denied when its Pod is", () => {
    expect(passes(bound("no", rule("", "pods"), "false"), [{ object: deployment("web"), expect: "denied" }])).toEqual([
      true,
    ]);
  });

  test("a case has its own operation, user and cluster", () => {
    const policy = bound("keep", rule("", "configmaps", ["UPDATE", "DELETE"]), "request.userInfo.username == 'ana'");
    const cases = [
      { oldObject: open(), operation: "DELETE", expect: "denied" },
      { oldObject: open(), object: open("yes"), userInfo: { username: "ana" }, expect: "allowed" },
      { object: open("no"), expect: "unmatched" },
      { object: open("no"), cluster: OPEN, expect: "denied" },
    ];
    expect(passes(policy, cases)).toEqual([true, true, true, true]);
  });

  test("expected warnings are all the warnings", () => {
    const policy = bound("w", rule("", "configmaps"), "false", {}, { validationActions: ["Warn"] });
    const cases = [["failed"], [], ["failed", "other"]].map((warnings) => ({ object: open(), expect: { warnings } }));
    expect(passes(policy, cases)).toEqual([true, false, false]);
  });

  test("a mutation is the whole difference, without the defaults", () => {
    const expression =
      '[JSONPatch{op: "add", path: "/spec/containers/0", value: {"name": "proxy", "image": "proxy:1"}}]';
    const apiVersion = "admissionregistration.k8s.io/v1beta1";
    const mutations = [{ patchType: "JSONPatch", jsonPatch: { expression } }];
    const spec = { matchConstraints: { resourceRules: [rule("", "pods")] }, reinvocationPolicy: "Never", mutations };
    const cluster = [{ apiVersion, kind: "MutatingAdmissionPolicy", metadata: { name: "m" }, spec }];
    const stated = (image: string): JsonObject => ({
      spec: { containers: [{ name: "proxy", image }, { name: "app" }] },
    });
    const cases = [stated("proxy:1"), stated("proxy:2"), {}].map((mutated) => ({
      name: "a",
      object: pod("a"),
      expect: { mutated },
    }));
    const { results } = run({ cluster, assumeBindings: true, cases });
    expect(results.map(({ passed }) => passed)).toEqual([true, false, false]);
    expect(results[1]?.differences).toEqual(['spec.containers[0].image: expected "proxy:2", got "proxy:1"']);
  });

  test("a drain completes or is blocked", () => {
    const budget = (minAvailable: number): JsonObject => ({
      apiVersion: "policy/v1",
      kind: "PodDisruptionBudget",
      metadata: { name: "web" },
      spec: { minAvailable, selector: { matchLabels: { app: "web" } } },
    });
    const cases = [
      { drain: [], expect: { blocked: { by: "web" } } },
      { drain: [], expect: "completes" },
      { drain: [], cluster: [budget(1)], expect: { completes: { rounds: 2 } } },
    ];
    expect(passes([mergePatch(deployment("web"), { spec: { replicas: 2 } }) as JsonObject, budget(2)], cases)).toEqual([
      true,
      false,
      true,
    ]);
  });
});

describe("the command", () => {
  const yes = { name: "yes", object: open("yes"), expect: "allowed" };
  const no = { name: "no", object: open("no"), expect: "denied" };

  test("covers the example policies in full, as docs/test.md shows", () => {
    const { code, stdout } = kadmit(["test", "examples/check", "--min-coverage", "100"]);
    expect(code).toBe(0);
    expect(readFileSync(join(ROOT, "docs/test.md"), "utf8")).toContain(stdout);
  });

  test("fails below the threshold, and counts only cases that pass", () => {
    expect(run({ cluster: OPEN, cases: [yes, no] }, ["--min-coverage", "100"]).code).toBe(0);
    expect(run({ cluster: OPEN, cases: [yes, no] }, ["--min-coverage", "51", "-t", "YES"])).toMatchObject({
      code: 1,
      coverage: { percent: 50, rules: [{ policy: "open", rule: "spec.validations[0]", missing: ["fail"] }] },
    });
    expect(run({ cluster: OPEN, cases: [yes, { ...no, expect: "allowed" }] }, ["--coverage"]).coverage?.percent).toBe(
      50,
    );
  });

  test("fails when there is nothing to run", () => {
    expect(kadmit(["test"], { cwd: folderWith({ "a.yaml": "a: 1" }) })).toMatchObject({
      code: 2,
      stdout: expect.stringContaining("no suites found"),
    });
    expect(run({ cluster: OPEN, cases: [yes] }, ["-t", "other"]).code).toBe(2);
  });

  test("names a missing file, an ambiguous one and an invalid policy", () => {
    const files = { "two.yaml": `${toYaml(open())}---\n${toYaml(pod("a"))}` };
    expect(run({ cluster: ["gone.yaml"], cases: [yes] }).errors[0]?.source?.file).toBe("gone.yaml");
    expect(run({ cluster: OPEN, cases: [{ ...yes, object: "two.yaml" }, no] }, [], files)).toMatchObject({
      code: 2,
      errors: [{ message: expect.stringContaining("holds 2 manifests") }],
      summary: { passed: 1 },
    });
    expect(run({ cluster: bound("bad", rule("", "pods"), "1 +"), cases: [yes] }).errors[0]?.message).toContain(
      "is invalid",
    );
  });

  test("keeps a Secret's values out of a difference", () => {
    const validations = [{ expression: "false", messageExpression: "'saw ' + object.data.key" }];
    const object = { apiVersion: "v1", kind: "Secret", metadata: { name: "a" }, stringData: { key: "hunter2hunter2" } };
    const { results } = run({
      cluster: bound("leak", rule("", "secrets"), "", { validations }),
      cases: [{ ...yes, object }],
    });
    expect(results[0]?.differences[1]).toBe("got: denied by leak: saw <hidden>");
  });

  test("runs again when a file that a suite uses changes", async () => {
    const suite = toYaml({ ...HEAD, cluster: OPEN, cases: [{ ...yes, object: "../map.yaml" }] });
    const cwd = folderWith({ "tests/a.test.yaml": suite, "map.yaml": toYaml(open("yes")) });
    const child = spawn(process.execPath, [BIN, "test", "tests", "--watch"], { cwd, env: {} });
    onTestFinished(() => void child.kill());
    let output = "";
    child.stdout.on("data", (chunk) => (output += chunk));
    await vi.waitFor(() => expect(output).toContain("1 passed"), 60_000);
    await vi.waitFor(
      () => {
        writeFileSync(join(cwd, "map.yaml"), toYaml(open("no")));
        expect(output).toContain("1 failed");
      },
      { timeout: 60_000, interval: 500 },
    );
  });
});

describe("the format", () => {
  const fitsSchema = new Ajv().compile(JSON.parse(readFileSync(join(ROOT, "schemas/policy-test.json"), "utf8")));
  const storedText = readFileSync(join(ROOT, "examples/check/tests/policies.test.yaml"), "utf8");

  test.for([
    [{ object: "a.yaml" }, "cases[0].expect is missing"],
    [{ object: "a.yaml", expect: "alowed" }, "must be allowed, unmatched, denied or error"],
    [{ object: "a.yaml", expect: { denied: { mesage: "a" } } }, 'did you mean "message"?'],
    [{ object: "a.yaml", expect: {} }, "would test nothing"],
    [{ object: { from: "a.yaml", pach: {} }, expect: "allowed" }, 'did you mean "patch"?'],
    [{ expect: "allowed" }, "needs an `object`"],
  ] as const)("refuses %j, as its JSON Schema does", ([testCase, message]) => {
    const suite = { ...HEAD, cases: [{ name: "a", ...testCase }] };
    expect(() => parseSuites(toYaml(suite), "a.test.yaml")).toThrow(message);
    expect(fitsSchema(suite)).toBe(false);
  });

  test("names the line of a mistake", () => {
    const text =
      "apiVersion: kadmit/v1\nkind: PolicyTest\ncases:\n  - name: a\n    object: a.yaml\n    exepct: allowed\n";
    expect(() => parseSuites(text, "a.test.yaml")).toThrow(
      expect.objectContaining({ source: { file: "a.test.yaml", line: 6, column: 5 } }),
    );
  });

  test("any text is a suite that fits the JSON Schema, or an error with a place", () => {
    const keys = fc.constantFrom(
      "name",
      "object",
      "oldObject",
      "expect",
      "from",
      "patch",
      "denied",
      "by",
      "warnings",
      "drain",
      "userInfo",
      "__proto__",
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        fc.constantFrom(null, true, 1, "", "a", "allowed", "blocked"),
        fc.array(tie("value"), { maxLength: 2 }),
        fc.dictionary(keys, tie("value"), { maxKeys: 2 }),
      ),
    }));
    const edited = fc
      .dictionary(keys, value, { maxKeys: 2 })
      .map((edit) => JSON.stringify({ ...HEAD, cases: [{ name: "a", object: "a", expect: "allowed", ...edit }] }));
    const spliced = fc
      .tuple(fc.nat(storedText.length), fc.nat(9), fc.string({ maxLength: 4 }))
      .map(([at, cut, put]) => storedText.slice(0, at) + put + storedText.slice(at + cut));
    fc.assert(
      fc.property(fc.oneof(edited, spliced, fc.string()), (text) => {
        try {
          parseSuites(text, "a.test.yaml");
        } catch (error) {
          if (!(error instanceof SuiteError || error instanceof ReadError)) throw error;
          return error.source?.file === "a.test.yaml";
        }
        return readDocuments(text).every((document) => fitsSchema(document));
      }),
      seeded(1500),
    );
  });
});
