import * as official from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { beforeEach, describe, expect, expectTypeOf, test } from "vitest";
import type { ValidatingAdmissionPolicy } from "../../src/api/generated/policy.js";
import type { Manifest } from "../../src/api/manifest.js";
import { guardClusterChoice } from "../../src/pulumi/cluster-choice.js";
import * as k8s from "../../src/pulumi/index.js";
import { resourceTypeOf } from "../../src/pulumi/resource-type.js";
import { CLASSES } from "./classes.js";
import { BUDGET, SPECS } from "./specs.js";

const { PodDisruptionBudget } = k8s.policy.v1;
let registered: pulumi.runtime.MockResourceArgs[];

beforeEach(async () => {
  registered = [];
  await pulumi.runtime.setMocks({
    newResource(resource) {
      registered.push(resource);
      const state = resource.id
        ? { metadata: { name: resource.id } }
        : { ...resource.inputs, status: { expectedPods: 3 } };
      return { id: resource.id || resource.name, state };
    },
    call: () => ({}),
  });
  pulumi.runtime.setAllConfig({});
});

const valueOf = <T>(output: pulumi.Output<T>) => new Promise<T>((resolve) => output.apply(resolve));

describe.each(CLASSES)("$kind in $apiVersion", ({ apiVersion, kind, Whole, Patch }) => {
  test.each([
    ["", Whole, Patch],
    ["Patch", Patch, Whole],
  ])("K%s registers its type, with apiVersion and kind fixed", async (twin, Class, Other) => {
    const stated = { metadata: { name: "a" }, spec: SPECS[kind] };
    const resource = new Class("a", { ...stated, apiVersion: "v0", kind: "Other" });
    expect(await valueOf(resource.kind)).toBe(kind);
    expect(registered.map(({ type, inputs }) => [type, inputs])).toEqual([
      [`kadmit:${apiVersion}:${kind}${twin}`, { apiVersion, kind, ...stated }],
    ]);
    expect([resource, {}, null].map((value) => Class.isInstance(value))).toEqual([true, false, false]);
    expect(Other.isInstance(resource)).toBe(false);
    expect("status" in resource).toBe(/^(PodDisruptionBudget|ValidatingAdmissionPolicy)$/.test(kind));
    expect(await valueOf(Class.get("found", "there").metadata.name)).toBe("there");
  });
});

test("a List makes a resource of each item, named after it", async () => {
  const items = [{ name: "a", namespace: "shop" }, { name: "b" }].map((metadata) => ({
    metadata: { ...metadata, labels: { team: pulumi.output("x") } },
    spec: BUDGET,
  }));
  const list = new k8s.policy.v1.PodDisruptionBudgetList("all", { items });
  expect(await Promise.all(list.items.map((item) => valueOf(item.metadata.name)))).toEqual(["a", "b"]);
  expect(registered.map(({ type, name }) => `${type} ${name}`).sort()).toEqual([
    "kadmit:policy/v1:PodDisruptionBudget all/b",
    "kadmit:policy/v1:PodDisruptionBudget all/shop/a",
    "kadmit:policy/v1:PodDisruptionBudgetList all",
  ]);
  expect(() => new k8s.policy.v1.PodDisruptionBudgetList("bad", { items: [{ spec: BUDGET } as never] })).toThrow(
    "items[0] needs a metadata.name",
  );
});

test("inputs may be promises and outputs at any depth", async () => {
  const matchLabels = { app: pulumi.output("web") };
  const budget = new PodDisruptionBudget("web", {
    spec: { minAvailable: Promise.resolve(1), selector: pulumi.output({ matchLabels }) },
  });
  expect(await valueOf(budget.spec)).toEqual(BUDGET);
  expect(await valueOf(budget.status.expectedPods)).toBe(3);
});

test("aliases cover the other versions and @pulumi/kubernetes, and keep the program's own", async () => {
  let aliases: unknown;
  const transformations: pulumi.ResourceTransformation[] = [({ opts }) => void (aliases = opts.aliases)];
  await valueOf(
    new k8s.policy.v1.PodDisruptionBudgetPatch("a", {}, { transformations, aliases: [{ name: "old" }] }).urn,
  );
  expect(aliases).toEqual([
    { name: "old" },
    ...["kadmit:policy/v1beta1", "kubernetes:policy/v1", "kubernetes:policy/v1beta1"].map((module) => ({
      type: `${module}:PodDisruptionBudgetPatch`,
    })),
  ]);
});

test("a provider keeps its kubeconfig secret", async () => {
  const provider = new k8s.Provider("p", { kubeconfig: "text", enablePatchForce: true });
  await valueOf(provider.urn);
  expect(registered[0]).toMatchObject({
    type: "pulumi:providers:kadmit",
    inputs: { kubeconfig: { value: "text" }, enablePatchForce: true },
  });
  expect([k8s.Provider.isInstance(provider), official.Provider.isInstance(provider)]).toEqual([true, false]);
});

test("types are stricter for enums, looser for a Patch, and plain types are manifests", () => {
  type Spec = k8s.types.input.admissionregistration.v1.ValidatingAdmissionPolicySpec;
  expectTypeOf<{ failurePolicy: "Fail" }>().toExtend<Spec>();
  expectTypeOf<{ failurePolicy: "fail" }>().not.toExtend<Spec>();
  expectTypeOf<{ privileged: true }>().not.toExtend<k8s.types.input.policy.v1beta1.PodSecurityPolicySpec>();
  expectTypeOf<{ privileged: true }>().toExtend<k8s.types.input.policy.v1beta1.PodSecurityPolicySpecPatch>();
  expectTypeOf<ValidatingAdmissionPolicy>().toExtend<Manifest>();
  expectTypeOf<ValidatingAdmissionPolicy["spec"]>().toExtend<Spec>();
});

describe("a resource never goes to a cluster that was not meant", () => {
  const declare = (opts?: pulumi.CustomResourceOptions) => new PodDisruptionBudget("web", { spec: BUDGET }, opts);

  test.each([
    [{ "kubernetes:context": "prod" }, "kadmit:context"],
    [{ "kubernetes:kubeconfig": "prod.yaml" }, "kadmit:kubeconfig"],
    [{ "kubernetes:cluster": "prod" }, "kadmit:context"],
    [{ "kubernetes:renderYamlToDirectory": "out" }, "kadmit:renderYamlToDirectory"],
    [{ "kubernetes:namespace": "shop", "kadmit:context": "prod" }, "kadmit:namespace"],
    [
      { "kubernetes:kubeconfig": "all.yaml", "kubernetes:context": "prod", "kadmit:kubeconfig": "all.yaml" },
      "kadmit:context",
    ],
  ])("%o needs %s", async (config, missing) => {
    pulumi.runtime.setAllConfig(config);
    expect(() => declare()).toThrow(`pulumi config set ${missing}`);
    await valueOf(declare({ provider: new k8s.Provider("p") }).urn);
    pulumi.runtime.setAllConfig({ ...config, [missing]: "set" });
    await valueOf(declare().urn);
  });

  test("a Kubernetes provider, given, inherited or elsewhere in the stack", async () => {
    await pulumi.runtime.runInPulumiStack(async () => {
      const early = guardClusterChoice("early", resourceTypeOf(PodDisruptionBudget.__pulumiType), {}, {});
      const provider = new official.Provider("eks", {});
      const group = (...providers: pulumi.ProviderResource[]) =>
        new pulumi.ComponentResource("test:index:Group", "group", {}, { providers });
      expect(() => declare({ provider })).toThrow("its provider is a pulumi:providers:kubernetes");
      expect(() => declare({ parent: group(provider) })).toThrow("its parent has a Kubernetes provider");
      expect(() => declare()).toThrow('the stack has the Kubernetes provider "eks"');
      await expect(early).rejects.toThrow('the stack has the Kubernetes provider "eks"');
      await valueOf(declare({ parent: group(provider, new k8s.Provider("eks")) }).urn);
    });
    expect(registered.find(({ name }) => name === "web")?.provider).toContain("pulumi:providers:kadmit::eks");
  });
});
