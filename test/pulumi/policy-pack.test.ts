import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ResourceValidationArgs, StackValidationArgs } from "@pulumi/policy";
import { afterAll, expect, test } from "vitest";
import { admissionPolicies } from "../../src/pulumi/pack/policies.js";
import { TAGGED, validating } from "../other-engines/objects.js";
import { UNKNOWN } from "../../src/pulumi/unknowns.js";

const { unknownCheckingProxy } = createRequire(import.meta.url)("@pulumi/policy/proxy");
const folder = mkdtempSync(join(tmpdir(), "kadmit-pack-"));
afterAll(() => rmSync(folder, { recursive: true }));

type Props = { apiVersion: string; kind: string; [key: string]: unknown };

function policy(expression: string, { action = "Deny", spec = {}, binding = {} } = {}): Props[] {
  const [apiVersion, metadata] = ["admissionregistration.k8s.io/v1", { name: "rule" }];
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }];
  const validations = [{ expression, message: "no" }];
  return [
    {
      apiVersion,
      kind: "ValidatingAdmissionPolicy",
      metadata,
      spec: { matchConstraints: { resourceRules }, validations, ...spec },
    },
    {
      apiVersion,
      kind: "ValidatingAdmissionPolicyBinding",
      metadata,
      spec: { policyName: "rule", validationActions: [action], ...binding },
    },
  ];
}

const FROM_REGISTRY = "object.spec.containers.all(c, c.image.startsWith('registry/'))";
const pod = (container: object, metadata = {}): Props => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web", namespace: "default", ...metadata },
  spec: { containers: [{ name: "app", image: "other/app", ...container }] },
});

/** Calls the pack as the engine does, and gives each report as `policy: kind: message`. */
async function reports(files: Props[], stack: (Props | [token: string, props: object])[]): Promise<string[]> {
  const file = join(folder, "policies.json");
  writeFileSync(file, files.map((each) => JSON.stringify(each)).join("\n"));
  const policies = admissionPolicies({ policies: files.length > 0 ? [folder] : [] });
  const resources = stack.map((each) => {
    const [type, props] = Array.isArray(each) ? each : [`kubernetes:${each.apiVersion}:${each.kind}`, each];
    return { type, urn: type.split(":").at(-1), props: unknownCheckingProxy(props) };
  });
  const said: string[] = [];
  for (const resource of resources) {
    for (const { name, validateResource = [] } of policies) {
      const report = (message: string) => said.push(`${name}: ${resource.urn}: ${message}`);
      for (const validate of [validateResource].flat()) await validate(resource as ResourceValidationArgs, report);
    }
  }
  for (const { name, validateStack } of policies) {
    await validateStack?.({ resources } as StackValidationArgs, (message, urn) =>
      said.push(`${name}: ${urn}: ${message}`),
    );
  }
  return said.map((line) => line.replace(file, "FILE"));
}

const DENIED = expect.stringMatching(/^admission: Pod: denied by rule \(FILE:1\): .*no$/);
const notChecked = (what: string) =>
  expect.stringContaining(`admission-notes: Pod: not checked: it depends on ${what},`);

test("a policy in a file denies per resource, and one in the stack at the end", async () => {
  expect(await reports(policy(FROM_REGISTRY), [pod({ image: "registry/app" })])).toEqual([]);
  expect(await reports(policy(FROM_REGISTRY), [pod({})])).toEqual([DENIED]);
  expect(await reports([], [pod({}), ...policy(FROM_REGISTRY)])).toEqual([
    expect.stringMatching(/^stack-admission: Pod: denied by rule/),
  ]);
  expect(await reports(policy(FROM_REGISTRY, { action: "Warn" }), [pod({})])).toEqual([
    expect.stringMatching(/^admission-notes: Pod: warning: .*no$/),
  ]);
});

test("a workload is judged by its Pod too", async () => {
  const labels = { app: "web" };
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod({}).spec } };
  expect(
    await reports(policy(FROM_REGISTRY), [
      { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec },
    ]),
  ).toEqual([expect.stringContaining("admission: Deployment: its Pods: denied by rule")]);
});

test("a Namespace that the stack has made counts for the resources after it", async () => {
  const binding = { matchResources: { namespaceSelector: { matchLabels: { tier: "prod" } } } };
  const namespace = (tier: string) => ({
    apiVersion: "v1",
    kind: "Namespace",
    metadata: { name: "shop", labels: { tier } },
  });
  const run = (tier: string) =>
    reports(policy(FROM_REGISTRY, { binding }), [namespace(tier), pod({}, { namespace: "shop" })]);
  expect(await run("prod")).toEqual([DENIED]);
  expect(await run("dev")).toEqual([]);
  expect(await run(UNKNOWN)).toContainEqual(notChecked('a value in Namespace "shop"'));
});

test("a verdict that depends on an unknown is not checked, and any other stands", async () => {
  const env = [{ name: "URL", value: UNKNOWN }];
  expect(await reports(policy(FROM_REGISTRY), [pod({ image: UNKNOWN })])).toEqual([
    notChecked("spec.containers[0].image"),
  ]);
  expect(await reports(policy(FROM_REGISTRY), [{ ...pod({}), spec: UNKNOWN }])).toEqual([notChecked("spec")]);
  expect(await reports(policy(FROM_REGISTRY), [pod({ env })])).toEqual([DENIED]);
  expect(await reports(policy(FROM_REGISTRY), [pod({ env, image: "registry/app" })])).toEqual([]);
  const wholeList = "object.spec.containers[0].env != object.spec.containers[0].env.filter(e, false)";
  expect(await reports(policy(wholeList), [pod({ env })])).toEqual([notChecked("spec.containers[0].env[0].value")]);
  const binding = { matchResources: { objectSelector: { matchLabels: { tier: "prod" } } } };
  expect(await reports(policy("false", { binding }), [pod({}, { labels: { tier: UNKNOWN } })])).toEqual([
    notChecked("metadata.labels.tier"),
  ]);
});

test("another engine's policy denies, but not on an unknown", async () => {
  const rules = [validating("tagged", TAGGED)];
  expect(await reports(rules, [pod({ image: "app" })])).toEqual([expect.stringContaining("not tagged")]);
  expect(await reports(rules, [pod({ image: UNKNOWN })])).toEqual([notChecked("spec.containers[0].image")]);
  expect(await reports([], [validating("tagged", TAGGED, { validations: UNKNOWN })])).toContainEqual(
    expect.stringContaining("not enforced"),
  );
});

test("an unknown in a param or a policy is not taken for a value", async () => {
  const withParams = policy("params.data.open == 'yes'", {
    spec: { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
    binding: { paramRef: { name: "gate", parameterNotFoundAction: "Deny" } },
  });
  const gate = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "gate" }, data: { open: UNKNOWN } };
  expect(await reports(withParams, [gate, pod({})])).toEqual([
    expect.stringContaining("ConfigMap: not checked"),
    notChecked('a value in ConfigMap "gate"'),
  ]);
  expect(await reports([], [...policy(UNKNOWN), pod({})])).toContainEqual(
    expect.stringMatching(/^admission-notes: Validating\w+Policy: not checked.*not enforced/),
  );
});

test("what is not a whole object is named or passed over", async () => {
  const stack: [string, object][] = [
    ["kubernetes:core/v1:PodPatch", pod({})],
    ["kubernetes:helm.sh/v3:Release", {}],
    ["kubernetes:yaml/v2:ConfigFile", { file: "a.yaml" }],
    ["aws:s3:Bucket", pod({})],
  ];
  expect(await reports(policy("false"), stack)).toEqual([
    expect.stringContaining("PodPatch: not checked"),
    expect.stringContaining("Release: not checked"),
  ]);
});

test("the pack does not start with an invalid policy or a missing file", async () => {
  await expect(reports(policy("1 +"), [])).rejects.toThrow(/policies.json:1: .*Syntax error/s);
  expect(() => admissionPolicies({ policies: ["missing.yaml"] })).toThrow("missing.yaml");
});
