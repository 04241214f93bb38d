import { describe, expect, it } from "vitest";
import { createControlPlane } from "../../src/admission/control-plane.js";
import type { Observer } from "../../src/admission/observer.js";
import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster, readManifests } from "../../src/index.js";

const API_VERSION = "admissionregistration.k8s.io/v1beta1";
const CONFIG_MAP = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" }, data: { a: "1" } };

const apply = (expression: string) => ({ patchType: "ApplyConfiguration", applyConfiguration: { expression } });
const patch = (...operations: string[]) => ({
  patchType: "JSONPatch",
  jsonPatch: { expression: `[${operations.map((fields) => `JSONPatch{${fields}}`).join(", ")}]` },
});

function policy(name: string, mutations: JsonObject[], fields?: JsonObject): Manifest[] {
  const resourceRules = [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*/*"] }];
  const spec = { matchConstraints: { resourceRules }, reinvocationPolicy: "Never", mutations, ...fields };
  return [
    { apiVersion: API_VERSION, kind: "MutatingAdmissionPolicy", metadata: { name }, spec },
    { apiVersion: API_VERSION, kind: "MutatingAdmissionPolicyBinding", metadata: { name }, spec: { policyName: name } },
  ];
}

describe("findings", () => {
  it("show what each mutation changed, and where it is written", () => {
    const text = `
apiVersion: ${API_VERSION}
kind: MutatingAdmissionPolicy
metadata: { name: tidy }
spec:
  matchConstraints:
    resourceRules: [{ apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps] }]
  reinvocationPolicy: IfNeeded
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: { expression: 'Object{data: {"a": "1"}}' }
    - patchType: ApplyConfiguration
      applyConfiguration: { expression: 'Object{data: {"b": "2"}}' }
`;
    const cluster = createCluster(readManifests(text, { file: "tidy.yaml" }), { assumeBindings: true });
    expect(cluster.admit(CONFIG_MAP).findings).toEqual([
      {
        action: "mutate",
        plugin: "MutatingAdmissionPolicy",
        policy: "tidy",
        binding: "tidy",
        rule: "spec.mutations[1]",
        policySource: expect.objectContaining({ file: "tidy.yaml", line: 13 }),
        message: "added data.b",
        changes: [{ path: "data.b", after: "2" }],
      },
    ]);
  });

  it("hold every error, though the refusal names only the first", () => {
    const broken = [patch('op: "remove", path: "/data/zz"'), apply("Object{colour: 1}")];
    const { message, findings } = createCluster([
      ...policy("a", broken),
      ...policy("b", broken, { failurePolicy: "Ignore" }),
    ]).admit(CONFIG_MAP);
    expect(message).toMatch(/^policy 'a' with binding 'a' denied request: JSON Patch: error in remove/);
    expect(findings).toMatchObject([
      { action: "deny", policy: "a", rule: "spec.mutations[0]", error: true },
      { action: "deny", policy: "a", rule: "spec.mutations[1]", error: true },
    ]);
  });
});

it("policies run in name order, and an IfNeeded one then sees what later ones did", () => {
  const copier = policy("a", [apply('Object{data: {"copy": object.data.a}}')], { reinvocationPolicy: "IfNeeded" });
  const { object } = createCluster([...policy("b", [apply('Object{data: {"a": "2"}}')]), ...copier]).admit(CONFIG_MAP);
  expect(object?.data).toEqual({ a: "2", copy: "2" });
});

it("one request's mutation does not reach the params, the manifest or the next request", () => {
  const params = { ...CONFIG_MAP, metadata: { name: "defaults" }, data: { team: "shop" } };
  const [definition, binding] = policy(
    "p",
    [
      apply("Object{metadata: Object.metadata{labels: params.data}}"),
      patch('op: "move", from: "/metadata/labels/team", path: "/data/team"'),
    ],
    { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
  ) as [Manifest, Manifest];
  const spec = { policyName: "p", paramRef: { name: "defaults", parameterNotFoundAction: "Deny" } };
  const cluster = createCluster([definition, { ...binding, spec }, params]);
  for (const _ of [1, 2]) expect(cluster.admit(CONFIG_MAP).object?.data).toEqual({ a: "1", team: "shop" });
  expect(CONFIG_MAP.data).toEqual({ a: "1" });
});

describe("where the server would crash", () => {
  const owners =
    'op: "add", path: "/metadata/ownerReferences", value: [Object.owner{apiVersion: "v1", kind: "Node", name: "n", uid: "1"}]';

  it.each([owners, 'op: "test", path: "/data/zz"'])("the refusal says so, even under Ignore: %s", (operation) => {
    const result = createCluster(policy("p", [patch(operation)], { failurePolicy: "Ignore" })).admit(CONFIG_MAP);
    expect(result).toMatchObject({
      allowed: false,
      code: 500,
      message: expect.stringContaining("would crash the API server"),
    });
    expect(result.findings).toMatchObject([{ action: "deny", policy: "p", rule: "spec.mutations[0]", error: true }]);
  });

  it("a release that no longer does applies the patch", () => {
    const policies = policy("p", [patch(owners)]).map((each) => ({
      ...each,
      apiVersion: "admissionregistration.k8s.io/v1",
    }));
    const { object } = createCluster(policies, { kubeVersion: "1.37" }).admit(CONFIG_MAP);
    expect(object?.metadata?.ownerReferences).toEqual([{ apiVersion: "v1", kind: "Node", name: "n", uid: "1" }]);
  });
});

it("a patch of managedFields leaves the result unchecked", () => {
  const { notes } = createCluster(policy("p", [patch('op: "remove", path: "/metadata/managedFields"')])).admit(
    CONFIG_MAP,
  );
  expect(notes).toContainEqual(expect.objectContaining({ code: "managed-fields", unchecked: true }));
});

it("an observer hears of each expression and of what became of each mutation", () => {
  const events: string[] = [];
  const observer: Observer = {
    evaluated: (_policy, _binding, { rule }) => events.push(`evaluated ${rule}`),
    mutated: (_policy, { rule }, outcome) => events.push(`${outcome} ${rule}`),
  };
  const mutations = [apply("Object{data: variables.data}"), apply("Object{}"), apply("Object{colour: 1}")];
  const state = policy("p", mutations, {
    failurePolicy: "Ignore",
    variables: [{ name: "data", expression: '{"b": "2"}' }],
  });
  createControlPlane(state).open({ observer }).admit({ object: CONFIG_MAP });
  expect(events).toEqual([
    "evaluated spec.variables[0]",
    "evaluated spec.mutations[0]",
    "changed spec.mutations[0]",
    "evaluated spec.mutations[1]",
    "unchanged spec.mutations[1]",
    "evaluated spec.mutations[2]",
    "failed spec.mutations[2]",
  ]);
});
