import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { VERSION } from "../../src/api/version.js";
import {
  createCluster,
  formatReport,
  type Manifest,
  memoryHost,
  readManifests,
  runCheck,
  runDrain,
  runEval,
  runLint,
  runTests,
} from "../../src/index.js";
import { nodeHost } from "../../src/node.js";
import { admissionPolicies } from "../../src/pulumi/pack/policies.js";
import { kadmit, ROOT } from "../cli/kadmit.js";

const input = (path: string): string => join(ROOT, "test/inputs", path);
const read = (file: string): Manifest[] => readManifests(readFileSync(file, "utf8"), { file });
const example = (path: string): string => join(ROOT, "examples", path);
const POLICIES = example("check/policies");

test("the version in reports is the package's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
});

describe("a run prints what the command does:", () => {
  const refused = example("check/refused");

  test.for(["text", "sarif", "markdown"] as const)("check as %s", async (output) => {
    const report = await runCheck({ policies: [POLICIES], paths: [refused], explain: true }, nodeHost);
    const { stdout } = kadmit(["check", "-p", POLICIES, refused, "--explain", "-o", output]);
    expect(report.summary.denied).toBe(2);
    expect(await formatReport("check", report, { output })).toBe(stdout);
  });

  test("drain, lint, test and eval", async () => {
    const [drained, suites, web] = [example("drain"), example("check"), example("check/manifests/web.yaml")];
    expect([
      await formatReport("drain", await runDrain({ paths: [drained] }, nodeHost)),
      await formatReport("lint", await runLint({ paths: [POLICIES] }, nodeHost)),
      await formatReport("test", await runTests({ paths: [suites], coverage: true }, nodeHost)),
      await formatReport("eval", await runEval({ expression: "object.kind", paths: [web] }, nodeHost)),
    ]).toEqual(
      [
        ["drain", "-f", drained],
        ["lint", POLICIES],
        ["test", suites, "--coverage"],
        ["eval", "object.kind", "-f", web],
      ].map((args) => kadmit(args).stdout),
    );
  });
});

describe("a cluster", () => {
  const cluster = createCluster(read(input("two-bindings/policy.yaml")));
  const web = read(input("two-bindings/web.yaml"));

  test("takes earlier manifests, a baseline, and explains", () => {
    const baseline = cluster.check(web);
    const { results, summary } = cluster.check(web, {
      previous: read(input("two-bindings/web.yaml")),
      baseline,
      explain: true,
    });
    expect(results[0]).toMatchObject({ operation: "UPDATE", explanations: [{ outcome: "failed" }, {}] });
    expect(summary.baselined).toBe(2);
  });

  test("lints and evaluates", () => {
    const [policy] = read(join(POLICIES, "pinned-images.yaml"));
    expect(cluster.lint([policy as Manifest]).summary).toEqual({ linted: 1, errors: 0, warnings: 1 });
    expect(cluster.evaluate("object.spec.strategy.type", { object: web[0] }).value).toBe("RollingUpdate");
  });

  test("keeps no trace of a call that threw", () => {
    const own = createCluster(read(input("call-order/state.yaml")));
    const admit = (file: string) => own.admit(read(input(`call-order/${file}`))[0] as Manifest);
    const before = admit("account.yaml");
    expect(() => admit("web.yaml")).toThrow("state.yaml");
    expect(admit("account.yaml")).toEqual(before);
  });

  test("keeps no trace of what was checked, or of which policies matched", () => {
    const account = read(input("call-order/account.yaml"));
    const before = cluster.check(account);
    expect(cluster.check([...read(join(POLICIES, "pinned-images.yaml")), ...web]).notes).toEqual([]);
    expect(cluster.check(web).notes).toEqual([]);
    expect(cluster.check(account)).toEqual(before);
    expect(before.notes).toMatchObject([{ code: "no-policy-matched" }]);
  });

  test("says that a HelmRelease's workloads were not seen", () => {
    const [result] = cluster.check(read(input("workloads-not-seen/release.yaml"))).results;
    expect(result?.notes.map(({ code }) => code)).toEqual(["crd-missing", "workloads-not-seen"]);
  });
});

test("Pods under -p are there when a Namespace's level rises", async () => {
  const [state, review] = [input("pods-in-state/state.yaml"), input("pods-in-state/review.yaml")];
  const { results } = await runCheck({ complete: true, policies: [state], paths: [review] }, nodeHost);
  expect(results[0]?.warnings).toEqual([expect.stringContaining("existing pods"), "agent: host namespaces"]);
});

test("an UPDATE with no oldObject finds it under -p, whatever its kind", async () => {
  const object = { apiVersion: "v1", kind: "Endpoints", metadata: { name: "web" } };
  const review = {
    apiVersion: "admission.k8s.io/v1",
    kind: "AdmissionReview",
    request: { operation: "UPDATE", object },
  };
  const host = memoryHost({ "state.json": JSON.stringify(object), "review.json": JSON.stringify(review) });
  const report = await runCheck({ policies: ["state.json"], paths: ["review.json"] }, host);
  expect(report).toMatchObject({ errors: [], results: [{ operation: "UPDATE", allowed: true }] });
});

test("the policy pack reads a folder as -p does", () => {
  expect(admissionPolicies({ policies: [input("pack-folder")] })).toHaveLength(3);
});

test("what two bindings find is one line, and two findings", async () => {
  const [policy, web] = [input("two-bindings/policy.yaml"), input("two-bindings/web.yaml")];
  const report = await runCheck({ policies: [policy], paths: [web] }, nodeHost);
  expect(report.results[0]?.findings).toHaveLength(2);
  expect((await formatReport("check", report)).match(/deny /g)).toHaveLength(1);
  expect((await formatReport("check", report, { output: "github" })).match(/::error/g)).toHaveLength(1);
});
