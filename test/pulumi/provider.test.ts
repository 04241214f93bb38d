import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { type JsonObject, mergePatch } from "../../src/api/json.js";
import type { KubeObject } from "../../src/api/manifest.js";
import { readManifests } from "../../src/manifest/read.js";
import { configFailures, diffConfig, readConfig } from "../../src/pulumi/plugin/config.js";
import { diffInputs } from "../../src/pulumi/plugin/diff.js";
import { inputsAfterDrift } from "../../src/pulumi/plugin/drift.js";
import { kindOf } from "../../src/pulumi/plugin/kinds.js";
import { sparingIgnored } from "../../src/pulumi/plugin/ownership.js";
import { formatPropertyPath } from "../../src/pulumi/plugin/property-path.js";
import { createProvider } from "../../src/pulumi/plugin/provider.js";
import { redact } from "../../src/pulumi/plugin/secrets.js";
import { resourceTypeOf } from "../../src/pulumi/resource-type.js";
import { UNKNOWN } from "../../src/pulumi/unknowns.js";
import { BUDGET_TYPE, check, POLICY_TYPE, secret } from "./engine-calls.js";
import { BUDGET, needsOwner } from "./specs.js";

const WEB = {
  apiVersion: "policy/v1",
  kind: "PodDisruptionBudget",
  metadata: { name: "web", namespace: "shop" },
  spec: BUDGET,
};
const changed = (object: JsonObject, changes: JsonObject) => mergePatch(object, changes) as KubeObject;

describe("inputs", () => {
  test("a missing name is generated once and then kept", async () => {
    const { inputs } = await check(BUDGET_TYPE, { spec: BUDGET });
    expect(inputs.metadata).toEqual({
      name: expect.stringMatching(/^web-[0-9a-f]{8}$/),
      namespace: "shop",
      annotations: { "pulumi.com/autonamed": "true" },
    });
    expect((await check(BUDGET_TYPE, { spec: BUDGET }, { seed: 2, previous: inputs })).inputs).toEqual(inputs);
    expect((await check(BUDGET_TYPE, { spec: BUDGET }, { seed: 2 })).inputs).not.toEqual(inputs);
  });

  test("a cluster-wide kind gets no namespace, and secrets stay wrapped", async () => {
    const spec = secret(needsOwner("a"));
    const { inputs } = await check(POLICY_TYPE, { metadata: { name: "a", namespace: "shop", labels: null }, spec });
    expect([inputs.metadata, inputs.spec]).toEqual([{ name: "a" }, spec]);
  });

  test.each([
    [`${BUDGET_TYPE}Patch`, {}, "metadata.name: a Patch needs the name"],
    [BUDGET_TYPE, { generateName: "web-" }, "metadata.generateName: server-side apply cannot"],
    [`${BUDGET_TYPE}Patch`, { name: "../web" }, "metadata.name: may not"],
    [
      BUDGET_TYPE,
      { annotations: { "pulumi.com/waitFor": "jsonpath={.a[*]}" } },
      'metadata.annotations["pulumi.com/waitFor"]: must be',
    ],
  ])("%s with %j", async (token, metadata, failure) => {
    expect((await check(token, { metadata, spec: BUDGET })).failures).toEqual([expect.stringContaining(failure)]);
  });
});

describe("diff", () => {
  const diff = (before: JsonObject, changes: JsonObject, token = BUDGET_TYPE) =>
    diffInputs(resourceTypeOf(token), before, changed(before, changes)).changes.map(
      ({ action, path, replaces }) => `${replaces ? "replace" : action} ${formatPropertyPath(path)}`,
    );

  test.each([
    [{}, []],
    [{ spec: { minAvailable: null, maxUnavailable: 1 } }, ["delete spec.minAvailable", "add spec.maxUnavailable"]],
    [{ spec: { selector: { matchLabels: { "a.io/b": "c" } } } }, ['add spec.selector.matchLabels["a.io/b"]']],
    [{ spec: { minAvailable: UNKNOWN } }, ["update spec.minAvailable"]],
    [{ apiVersion: "policy/v1beta1" }, ["update apiVersion"]],
    [{ metadata: { name: "other" } }, ["replace metadata.name"]],
    [{ metadata: { namespace: UNKNOWN } }, ["replace metadata.namespace"]],
    [{ metadata: UNKNOWN }, ["replace metadata"]],
    [{ spec: { minAvailable: secret(1) } }, ["update spec.minAvailable"]],
  ])("%j", (changes, expected) => expect(diff(WEB, changes)).toEqual(expected));

  test("keys inside a secret are not shown", () => {
    const before = changed(WEB, { metadata: { labels: secret({ a: "b" }) } });
    expect(diff(before, { metadata: { labels: secret({ hidden: "b" }) } })).toEqual(["update metadata.labels"]);
  });

  test("to spell a default out changes nothing, except that a Patch then owns it", () => {
    const policy = {
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "ValidatingAdmissionPolicy",
      metadata: { name: "a" },
      spec: needsOwner("a"),
    };
    expect(diff(policy, { spec: { failurePolicy: "Fail" } }, POLICY_TYPE)).toEqual([]);
    expect(diff(policy, { spec: { failurePolicy: "Fail" } }, `${POLICY_TYPE}Patch`)).toEqual([
      "add spec.failurePolicy",
    ]);
  });
});

describe("drift", () => {
  const variable = (name: string, expression = "1") => ({ name, expression });
  const stated = {
    metadata: { labels: { a: "b" } },
    spec: { ...needsOwner("a"), variables: [variable("ours")], matchConditions: [] },
  };
  const resourceRules = stated.spec.matchConstraints?.resourceRules?.map((rule) => ({ ...rule, scope: "*" }));
  const stored = changed(stated, {
    spec: { failurePolicy: "Fail", matchConditions: null, matchConstraints: { resourceRules } },
  });
  const seen = (drift: JsonObject) =>
    inputsAfterDrift(kindOf(resourceTypeOf(POLICY_TYPE)).schema, stated, stored, changed(stored, drift));

  test.each([
    ["defaults, and an empty list that the server drops", {}],
    ["a label of someone else's", { metadata: { labels: { other: "x" } } }],
    ["an item that a Patch adds to a keyed list", { spec: { variables: [variable("theirs"), variable("ours")] } }],
  ])("is not: %s", (_, drift) => expect(seen(drift)).toEqual(stated));

  test.each([
    ["a changed label", { metadata: { labels: { a: "c" } } }],
    ["a changed item of a keyed list", { spec: { variables: [variable("ours", "2")] } }],
    [
      "a field added inside an atomic value",
      { spec: { matchConstraints: { objectSelector: { matchLabels: { narrower: "x" } } } } },
    ],
    [
      "a rule added to an atomic list",
      { spec: { validations: [...(stated.spec.validations ?? []), { expression: "false" }] } },
    ],
    ["a removed list", { spec: { variables: null } }],
  ])("is: %s", (_, drift) => expect(seen(drift)).toEqual(changed(stated, drift)));
});

test("ignoreChanges reaches into lists, through wildcards and quoted keys", () => {
  const object = (text: string) =>
    changed(WEB, { metadata: { labels: { "a.io/b": text, c: text } }, spec: { rules: [{ a: text, b: text }] } });
  expect(
    sparingIgnored(object("ours"), object("live"), ['metadata.labels["a.io/b"]', "spec.rules[*].a"], "us"),
  ).toMatchObject({
    metadata: { labels: { "a.io/b": "live", c: "ours" } },
    spec: { rules: [{ a: "live", b: "ours" }] },
  });
});

test("secrets are taken out of messages, quoted or line by line", () => {
  const inputs = { spec: { validations: [{ expression: secret('token == "abc" &&\n  second line') }] } };
  const message = 'Invalid value: "token == \\"abc\\" &&\\n  second line": error\n | second line';
  expect(redact(message, inputs)).toBe('Invalid value: "[secret]\\n  [secret]": error\n | [secret]');
});

describe("settings", () => {
  const kubeconfig = JSON.stringify({
    contexts: ["dev", "dev-admin", "prod"].map((name) => ({ name, context: { cluster: name.replace("-admin", "") } })),
    clusters: ["dev", "prod"].map((name) => ({ name, cluster: { server: `https://${name}.invalid` } })),
  });

  test.each([
    [{ context: "dev-admin" }, []],
    [{ namespace: "other" }, []],
    [{ context: "prod" }, ["context"]],
    [{ kubeconfig: UNKNOWN }, ["kubeconfig"]],
    [{ renderYamlToDirectory: "out" }, ["renderYamlToDirectory"]],
  ])("%j replaces through %j", async (changes, moving) => {
    const before = { kubeconfig, context: "dev" };
    expect(await diffConfig(before, { ...before, ...changes })).toEqual({ changed: Object.keys(changes), moving });
  });

  test("an unknown setting or a bad flag is refused", () => {
    const failures = configFailures({
      contxt: "prod",
      enablePatchForce: "yes",
      upsertExistingObjects: "true",
      version: "1",
    });
    expect(failures.map(({ path }) => path)).toEqual([["contxt"], ["enablePatchForce"]]);
  });
});

test("renderYamlToDirectory writes, rewrites and removes one file", async () => {
  const folder = mkdtempSync(join(tmpdir(), "kadmit-render-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const provider = createProvider(readConfig({ renderYamlToDirectory: folder }));
  const operation = { type: resourceTypeOf(BUDGET_TYPE), signal: new AbortController().signal, warn() {} };
  const files = () => readdirSync(join(folder, "1-manifest"));

  const beta = changed(WEB, { apiVersion: "policy/v1beta1" });
  await provider.write(operation, { inputs: beta, preview: true });
  expect(readdirSync(folder)).toEqual([]);
  const created = await provider.write(operation, { inputs: beta, preview: false });
  const { id, outputs } = await provider.write(operation, {
    inputs: WEB,
    preview: false,
    recorded: { inputs: beta, outputs: created.outputs },
  });
  expect([id, files()]).toEqual(["shop/web", ["policy_v1-poddisruptionbudget-shop-web.yaml"]]);
  expect(readManifests(readFileSync(join(folder, "1-manifest", ...files()), "utf8"))).toEqual([WEB]);
  expect((await provider.read(operation, id, { inputs: WEB, outputs }))?.inputs).toEqual(WEB);
  await provider.delete(operation, { inputs: WEB, outputs });
  expect(files()).toEqual([]);
});
