import { describe, expect, test } from "vitest";
import {
  formatReport,
  type JsonObject,
  type Manifest,
  memoryHost,
  runTests,
  type TestSettings,
} from "../../src/index.js";
import {
  applying,
  classic,
  configMap,
  constraint,
  matching,
  NEEDS_LABEL,
  pod,
  TAGGED,
  template,
  validating,
  workload,
  yamlOf,
} from "./objects.js";

type Files = Record<string, string>;

/** For each case: "passed", "not evaluated", or its differences. */
async function outcomes(files: Files, settings: TestSettings = {}): Promise<string[]> {
  const { results, errors, notes } = await runTests(settings, memoryHost(files));
  expect([errors, notes]).toEqual([[], []]);
  return results.map(({ passed, notEvaluated, differences }) =>
    passed ? "passed" : notEvaluated ? "not evaluated" : differences.join("; "),
  );
}

describe("Kyverno's tests", () => {
  function suite(policy: Manifest, results: JsonObject[], more: Files = {}, fields: JsonObject = {}): Files {
    const head = {
      apiVersion: "cli.kyverno.io/v1alpha1",
      kind: "Test",
      policies: ["../policy.yaml"],
      resources: ["objects.yaml"],
    };
    return {
      "policy.yaml": yamlOf(policy),
      ".kyverno-test/objects.yaml": yamlOf(
        pod("good"),
        pod("bad", "app"),
        workload("Deployment", "web", "app"),
        configMap("map"),
        pod("invalid", ""),
      ),
      ".kyverno-test/kyverno-test.yaml": yamlOf({
        ...head,
        ...fields,
        results: results.map((each) => ({ policy: "p", ...each })),
      }),
      ...Object.fromEntries(Object.entries(more).map(([name, text]) => [`.kyverno-test/${name}`, text])),
    };
  }
  const expecting = (result: string, ...resources: string[]) => ({ result, resources });

  test("each name is a case, and a flipped one fails", async () => {
    const results = [expecting("pass", "good", "bad"), expecting("fail", "default/web", "good", "map", "nobody")];
    expect(await outcomes(suite(validating("p", TAGGED), results))).toEqual([
      "passed",
      "expected pass, got fail: not p",
      "passed",
      "expected fail, got pass",
      "expected fail, but the policy does not match this object",
      "the test's resources have no such object",
    ]);
  });

  test("a mutation is compared, and never dropped", async () => {
    const label = applying("p", "Object{metadata: Object.metadata{labels: {'team': 'a'}}}");
    const patched = yamlOf(
      pod("good", "app:1", { labels: { team: "a" } }),
      pod("bad", "app", { labels: { team: "b" } }),
    );
    const files = suite(label, [{ ...expecting("pass", "good", "bad", "web"), patchedResources: "patched.yaml" }], {
      "patched.yaml": patched,
    });
    const expected = ["passed", 'metadata.labels.team: expected "b", got "a"', "not evaluated"];
    expect([await outcomes(files), await outcomes(files, { asServer: true })]).toEqual([expected, expected]);
  });

  test("the context stands in for a registry, where it can", async () => {
    const policy = validating("p", "image.GetMetadata(object.spec.containers[0].image).config.User == 'app'");
    const context = yamlOf({ spec: { images: [{ image: "app:1", config: { User: "app" } }] } });
    const files = suite(
      policy,
      [expecting("pass", "good", "bad")],
      { "context.yaml": context },
      { context: "context.yaml" },
    );
    expect(await outcomes(files)).toEqual(["passed", "not evaluated"]);
  });

  test("a classic policy's case is counted apart, and skipped in JUnit", async () => {
    const report = await runTests({}, memoryHost(suite(classic("p", {}), [expecting("pass", "good")])));
    expect(report.summary).toEqual({ suites: 1, passed: 0, failed: 0, notEvaluated: 1 });
    expect(await formatReport("test", report, { output: "junit" })).toContain("<skipped");
  });

  test("as a server, a default or a refusal is given as the reason", async () => {
    const files = suite(validating("p", "!has(object.spec.containers[0].imagePullPolicy)"), [
      expecting("pass", "good", "invalid"),
    ]);
    expect(await outcomes(files)).toEqual(["passed", "passed"]);
    expect(await outcomes(files, { asServer: true })).toEqual([
      expect.stringContaining("a server changes spec.containers[0].imagePullPolicy"),
      expect.stringContaining("spec.containers[0].image: Required value"),
    ]);
  });

  test("a generated rule counts towards the coverage of the written one", async () => {
    const files = suite(validating("p", TAGGED), [expecting("pass", "good"), expecting("fail", "web")]);
    expect((await runTests({ coverage: true }, memoryHost(files))).coverage).toMatchObject({ seen: 2, possible: 2 });
  });

  test("a test that expects nothing is no pass", async () => {
    const { errors } = await runTests({}, memoryHost(suite(validating("p", TAGGED), [])));
    expect(errors).toEqual([{ message: "the suites have no cases" }]);
  });

  test("a file that is missing, or a field of the wrong shape, is an error", async () => {
    const errorsOf = async (fields: JsonObject) =>
      (await runTests({}, memoryHost(suite(validating("p", TAGGED), [expecting("pass", "good")], {}, fields)))).errors;
    expect(await errorsOf({ resources: ["gone.yaml"] })).toMatchObject([
      { source: { file: ".kyverno-test/gone.yaml" } },
    ]);
    expect(await errorsOf({ resources: "objects.yaml" })).toMatchObject([
      { message: "resources must be a list", source: { line: 6 } },
    ]);
  });
});

describe("gator's suites", () => {
  function suite(used: Manifest, cases: [string, JsonObject][]): Files {
    const request = { operation: "DELETE", oldObject: pod("bad") };
    const tests = [
      {
        name: "t",
        template: "template.yaml",
        constraint: "constraint.yaml",
        cases: cases.map(([name, assertion]) => ({ name, object: `${name}.yaml`, assertions: [assertion] })),
      },
    ];
    return {
      "template.yaml": yamlOf(used),
      "constraint.yaml": yamlOf(constraint("NeedsLabel", "c")),
      "good.yaml": yamlOf(pod("good", "app:1", { labels: { team: "a" } })),
      "bad.yaml": yamlOf(pod("bad")),
      "delete.yaml": yamlOf({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request }),
      "suite.yaml": yamlOf({ apiVersion: "test.gatekeeper.sh/v1alpha1", kind: "Suite", tests }),
    };
  }

  test("assertions count the violations that match", async () => {
    const files = suite(NEEDS_LABEL, [
      ["good", { violations: "no" }],
      ["bad", { violations: 1, message: "^add t" }],
      ["good", {}],
      ["bad", { violations: false }],
      ["bad", { violations: "yes", message: "tier" }],
    ]);
    const expected = [
      "passed",
      "passed",
      "expected a violation, got 0",
      "expected 0 violations, got 1; add team",
      'expected a violation that matches "tier", got 0; add team',
    ];
    expect([await outcomes(files), await outcomes(files, { paths: ["suite.yaml"] })]).toEqual([expected, expected]);
  });

  test("a server does not send Gatekeeper a DELETE", async () => {
    const files = suite(NEEDS_LABEL, [["delete", {}]]);
    expect([await outcomes(files), await outcomes(files, { asServer: true })]).toEqual([
      ["passed"],
      [expect.stringContaining("is not sent this request")],
    ]);
  });

  test("Rego is not evaluated", async () => {
    const rego = {
      ...template("NeedsLabel", {}),
      spec: { crd: { spec: { names: { kind: "NeedsLabel" } } }, targets: [{ rego: "package x" }] },
    };
    expect(await outcomes(suite(rego, [["good", { violations: "no" }]]))).toEqual(["not evaluated"]);
  });
});

describe("kat's folders", () => {
  const native = (kind: string, spec: JsonObject) =>
    yamlOf({
      apiVersion: `admissionregistration.k8s.io/${kind.startsWith("V") ? "v1" : "v1beta1"}`,
      kind,
      metadata: { name: "p" },
      spec,
    });

  test("a name says what is expected, and only a server matches rules", async () => {
    const files = {
      "tags/policy.yaml": native("ValidatingAdmissionPolicy", {
        matchConstraints: matching("services"),
        validations: [{ expression: TAGGED, message: "tag it" }],
      }),
      "tags/tests/p.a.allow.object.yaml": yamlOf(pod("good")),
      "tags/tests/p.b.deny.object.yaml": yamlOf(pod("bad", "app")),
      "tags/tests/p.b.deny.message.txt": "tag it\n",
      "tags/tests/p.c.deny.request.yaml": yamlOf({ operation: "CREATE", object: pod("good") }),
      "tags/tests/p.d.deny.object.yaml": yamlOf(pod("bad", "app")),
      "tags/tests/p.d.deny.message.txt": "other words\n",
    };
    expect(await outcomes(files)).toEqual([
      "passed",
      "passed",
      "expected a denial, but it is allowed",
      'message: expected "other words", got "tag it"',
    ]);
    expect((await outcomes(files, { asServer: true })).slice(0, 2)).toEqual([
      "passed",
      expect.stringContaining("rules or selectors leave it out"),
    ]);
  });

  test("a mutation with params is compared with the gold file", async () => {
    const expression = "Object{metadata: Object.metadata{labels: {'team': params.data.team}}}";
    const cases = ["a", "b"].flatMap((team) => [
      [`tests/${team}.object.yaml`, yamlOf(pod("one"))],
      [`tests/${team}.params.yaml`, yamlOf(configMap("params", { team }))],
      [`tests/${team}.gold.yaml`, yamlOf(pod("one", "app:1", { labels: { team: "a" } }))],
    ]);
    const policy = native("MutatingAdmissionPolicy", {
      mutations: [{ patchType: "ApplyConfiguration", applyConfiguration: { expression } }],
    });
    expect(await outcomes({ "policy.yaml": policy, ...Object.fromEntries(cases) })).toEqual([
      "passed",
      'metadata.labels.team: expected "a", got "b"',
    ]);
  });
});

test("kadmit's own suites run these policies, and say where one was not evaluated", async () => {
  const cases = [
    { name: "a", object: pod("bad", "app"), expect: { denied: { by: "p" } } },
    { name: "b", object: pod("good"), expect: "allowed" },
    { name: "c", object: pod("good"), cluster: [constraint("Other", "c")], expect: "allowed" },
  ];
  const suite = yamlOf({ apiVersion: "kadmit/v1", kind: "PolicyTest", cluster: [validating("p", TAGGED)], cases });
  expect(await outcomes({ "p.test.yaml": suite })).toEqual(["passed", "passed", "passed"]);
  const { results } = await runTests({}, memoryHost({ "p.test.yaml": suite }));
  expect(results.map(({ notes }) => notes.some(({ code }) => code === "policy-not-evaluated"))).toEqual([
    false,
    false,
    true,
  ]);
});
