import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type Workspace, workspaceOf } from "../../playground/state/workspace.js";
import { check } from "../../playground/worker/check.js";
import { complete } from "../../playground/worker/completion/complete.js";
import { evaluate } from "../../playground/worker/evaluate.js";
import { programOf } from "../../playground/worker/export/pulumi.js";
import { suiteOf } from "../../playground/worker/export/suite.js";
import { memoryHost, runTests } from "../../src/index.js";

const read = (path: string) => readFileSync(new URL(`../../playground/examples/${path}.yaml`, import.meta.url), "utf8");
const POLICY = read("validating/policies");

function work(texts: Record<string, string>, more?: Partial<Workspace>): Workspace {
  const files = Object.entries(texts).map(([role, text]) => ({ role, name: `${role}.yaml`, text }));
  return workspaceOf({ ...more, files });
}
const example = (name: string, more?: Partial<Workspace>) =>
  work({ policies: read(`${name}/policies`), manifests: read(`${name}/manifests`) }, more);

describe("completion", () => {
  /** `§` is the cursor. */
  function offered(marked: string, language: "yaml" | "cel" = "yaml"): string[] {
    const cursor = { language, text: marked.replace("§", ""), offset: marked.indexOf("§") };
    return complete(example("validating"), cursor).options.map(({ label }) => label);
  }
  const pod = "apiVersion: v1\nkind: Service\n---\napiVersion: v1\nkind: Pod\n";
  const inPolicy = (cel: string) => POLICY.replace("object.spec.replicas <= 5", cel);

  test.each([
    [`${pod}spec:\n  host§`, "hostNetwork", "image"],
    [`${pod}spec:\n  containers:\n  - name: a\n    §`, "image", "hostNetwork"],
    [`${pod}spec:\n  containers:\n    - name: a\n\n    - ports:\n        - §`, "containerPort", "image"],
    [`${pod}spec:\n  containers:\n    - name: a\n  §`, "volumes", "image"],
    [`${pod}spec:\n  containers: [{ name: "a,}", resources: { § } }]`, "limits", "image"],
    [`${pod}spec:\n  hostPID: §`, "true", "hostPID"],
    ["apiVersion: apps/v1\nkind: §", "StatefulSet", "Pod"],
    [inPolicy("§"), "quantity", "startsWith"],
    [inPolicy("object.spec.§"), "replicas", "containers"],
    [inPolicy("request.userInfo.§"), "groups", "replicas"],
    [inPolicy(">\n        object.spec.template.spec.containers.all(c,\n          c.§"), "image", "replicas"],
    [inPolicy("object.metadata.name.§"), "startsWith", "isSorted"],
    [inPolicy("sets.§"), "intersects", "startsWith"],
    [
      inPolicy("variables.pod.§").replace(
        "spec:\n",
        "$&  variables: [{ name: pod, expression: object.spec.template.spec }]\n",
      ),
      "volumes",
      "replicas",
    ],
  ])("case %#", (text, wanted, unwanted) => {
    expect(offered(text)).toContain(wanted);
    expect(offered(text)).not.toContain(unwanted);
  });

  test("in the expression pane, `object` is the chosen manifest", () => {
    expect(offered("object.spec.strat§", "cel")).toContain("strategy");
  });
});

test("each mutation is a step of its own, after the defaults", async () => {
  const { objects } = await check(example("mutating"), 1);
  const added = (step: string) =>
    objects[0]?.own.steps
      .find(({ name, rule }) => (rule ?? name).startsWith(step))
      ?.hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith("+")).map((line) => line.slice(1).trim()));
  expect(added("defaults")).toContain("imagePullPolicy: IfNotPresent");
  expect(added("spec.mutations[0]")).toContain("name: proxy");
  expect(added("spec.mutations[1]")).toEqual(["labels:", "mesh: proxied"]);
});

test("an invalid policy is marked once, inside its expression, and the answer is not whole", async () => {
  const policies = POLICY.replace("replicas <= 5", "replicas <= limit");
  const { problems, errors } = await check(work({ policies, manifests: read("validating/manifests") }), 1);
  expect(problems).toMatchObject([{ severity: "error", source: { file: "policies.yaml", line: 14, column: 43 } }]);
  expect(errors).toBe(1);
  await expect(programOf(work({ policies }))).rejects.toThrow("Mend this first");
});

test("among more objects than are shown, the denied come first", async () => {
  const denied = read("validating/manifests");
  const manifests = `${denied.replace("replicas: 8", "replicas: 1")}---\n${denied.replaceAll("cart", "big")}`;
  const { objects, count } = await check(work({ policies: POLICY, manifests }), 1);
  expect([count, objects.map(({ own }) => own.name)]).toEqual([2, ["big"]]);
});

test("an expression sees params and the earlier object", async () => {
  const texts = {
    policies: read("params/policies"),
    manifests: read("immutable/manifests"),
    previous: read("immutable/previous"),
  };
  const expression = "[oldObject.spec.replicas, object.spec.replicas, params.data.maxReplicas]";
  const { report } = await evaluate(work(texts, { expression, params: "ConfigMap shop/limits" }));
  expect(report?.results[0]?.value).toEqual([2, 3, "3"]);
});

test.each([
  ["validating", "<= 5", "<= 50"],
  ["mutating", '"proxied"', '"other"'],
  ["budgets", "maxUnavailable: 1", "maxUnavailable: 3"],
])("the suite of the example %s passes, and fails once its rule is changed", async (name, rule, changed) => {
  const { text, remarks } = await suiteOf(example(name, { nodes: ["old-1", "old-2"] }));
  const run = async (suite: string) => await runTests({ paths: ["a.test.yaml"] }, memoryHost({ "a.test.yaml": suite }));
  expect(remarks).toEqual([]);
  expect(await run(text)).toMatchObject({ errors: [], summary: { failed: 0 } });
  expect((await run(text.replaceAll(rule, changed))).summary.failed).toBe(1);
});
