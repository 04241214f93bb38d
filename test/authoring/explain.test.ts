import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createControlPlane } from "../../src/admission/control-plane.js";
import type { Explanation } from "../../src/api/result.js";
import { Explainer } from "../../src/authoring/explain/explainer.js";
import type { Manifest } from "../../src/index.js";
import { toYaml } from "../../src/manifest/write.js";
import { bound, configMap, pod, rule } from "../admission/manifests.js";
import { kadmit, ROOT } from "../cli/kadmit.js";

const PODS = rule("", "pods");
const TWO = pod("a", {
  containers: [
    { name: "app", image: "app:1" },
    { name: "proxy", image: "proxy" },
  ],
});
const SECRET = { apiVersion: "v1", kind: "Secret", metadata: { name: "a" }, stringData: { key: "hunter2hunter2" } };

function explain(state: Manifest[], object: Manifest): Explanation[] {
  return (
    createControlPlane(state, { assumeBindings: true })
      .open({ observer: new Explainer(false) })
      .admit({ object }).explanations ?? []
  );
}

describe("a refusal", () => {
  test("names the false part, the container, the field and the default that set it", () => {
    const expression = "object.kind == 'Pod' && object.spec.containers.all(c, c.imagePullPolicy == 'IfNotPresent')";
    const [explanation] = explain(bound("p", PODS, expression), TWO);
    expect(explanation).toMatchObject({ outcome: "failed", rule: "spec.validations[0]", cost: { limit: 1_000_000 } });
    expect(explanation?.cost?.total).toBeGreaterThan(10);
    expect(explanation?.clauses).toEqual([
      {
        expression: "c.imagePullPolicy == 'IfNotPresent'",
        value: "false",
        evidence: [
          {
            expression: "c.imagePullPolicy",
            value: '"Always"',
            field: "object.spec.containers[1].imagePullPolicy",
            item: "proxy",
            setBy: "a default",
          },
        ],
      },
    ]);
  });

  test("is followed through variables, negation and `exists`", () => {
    const variables = [{ name: "untagged", expression: "object.spec.containers.exists(c, !c.image.contains(':'))" }];
    const [explanation] = explain(bound("p", PODS, "!variables.untagged", { variables }), TWO);
    expect(explanation?.clauses).toMatchObject([
      { expression: "c.image.contains(':')", evidence: [{ value: '"proxy"', setBy: undefined }] },
    ]);
  });

  test("names the missing field behind an error", () => {
    const [explanation] = explain(
      bound("p", PODS, "object.spec.containers[0].securityContext.privileged == false"),
      TWO,
    );
    expect(explanation?.clauses).toMatchObject([
      {
        value: "error: no such key: securityContext",
        evidence: [{ field: "object.spec.containers[0].securityContext", value: "absent" }],
      },
    ]);
  });

  test("names the plugin or the policy that set a value", () => {
    const mutations = [
      {
        patchType: "JSONPatch",
        jsonPatch: { expression: '[JSONPatch{op: "add", path: "/spec/hostPID", value: true}]' },
      },
    ];
    const spec = { matchConstraints: { resourceRules: [PODS] }, reinvocationPolicy: "Never", mutations };
    const mutating = {
      apiVersion: "admissionregistration.k8s.io/v1beta1",
      kind: "MutatingAdmissionPolicy",
      metadata: { name: "m" },
      spec,
    };
    const explanations = explain(
      [mutating, ...bound("p", PODS, "!has(object.spec.hostPID) || object.spec.priority > 0")],
      TWO,
    );
    const evidence = explanations.flatMap(({ clauses }) => clauses).flatMap((clause) => clause.evidence);
    expect(evidence.map(({ setBy }) => setBy)).toEqual(["MutatingAdmissionPolicy m", "the Priority plugin"]);
  });

  test("shows no part of a Secret's values", () => {
    const explanations = explain(
      bound("p", rule("", "secrets"), "object.data.key.substring(2) == object.metadata.name"),
      SECRET,
    );
    expect(explanations[0]?.clauses[0]?.evidence.map(({ value }) => value)).toEqual(["<hidden>", '"a"']);
  });
});

test("a policy that did not apply says what kept it away", () => {
  const state = [
    ...bound("a", rule("", "configmaps"), "true", {
      matchConditions: [{ name: "named-b", expression: "request.name == 'b'" }],
    }),
    ...bound("b", PODS, "true"),
    ...bound(
      "c",
      rule("", "configmaps"),
      "true",
      {},
      { matchResources: { objectSelector: { matchLabels: { team: "x" } } } },
    ),
  ];
  expect(
    explain(state, configMap("a")).map(({ outcome, rule: part, reason }) => `${outcome} ${part}: ${reason}`),
  ).toEqual([
    'skipped spec.matchConditions[0]: its match condition "named-b" is false',
    "skipped spec.matchConstraints.resourceRules: it covers only CREATE,UPDATE of pods (core/*)",
    "skipped spec.matchResources.objectSelector: binding c selects only objects labelled team=x",
  ]);
});

test.for([
  ["explain", ["check", "--explain", "-p", "examples/check/policies", "examples/check/refused/cart.yaml"]],
  [
    "explain",
    [
      "eval",
      "object.spec.template.spec.containers.map(c, c.imagePullPolicy)",
      "-f",
      "examples/check/refused/cart.yaml",
    ],
  ],
] as const)("docs/%s.md shows what command %# prints", ([page, args]) => {
  expect(readFileSync(join(ROOT, `docs/${page}.md`), "utf8")).toContain(`\n${kadmit(args).stdout}\`\`\``);
});

describe("kadmit eval", () => {
  test("gives an exact value, its type and its cost", () => {
    const { code, stdout } = kadmit(["eval", "-o", "json", "9007199254740992 + size('a')"]);
    expect(code).toBe(0);
    expect(stdout).toContain('"value":9007199254740993,"text":"9007199254740993","type":"int","cost":2');
  });

  test("exits 1 on an evaluation error and 2 on an expression that does not compile", () => {
    expect(kadmit(["eval", "object.data.gone", "-f", "-"], { input: toYaml(configMap("a")) })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("no such key"),
    });
    expect(kadmit(["eval", "1 +"])).toMatchObject({ code: 2, stderr: expect.stringContaining("Syntax error") });
  });

  test("hides a Secret's values unless asked", () => {
    const valueOf = (...flags: string[]): string =>
      kadmit(["eval", "object.data", "-f", "-", ...flags], { input: toYaml(SECRET) }).stdout;
    expect(valueOf("-o", "json")).not.toContain(btoa("hunter2hunter2"));
    expect(valueOf("--show-objects")).toContain(btoa("hunter2hunter2"));
  });
});
