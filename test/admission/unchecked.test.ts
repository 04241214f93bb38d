import { describe, expect, test } from "vitest";
import { type ClusterOptions, createCluster, type JsonObject, type Manifest } from "../../src/index.js";
import { bound, configMap, namespace, pod, rule } from "./manifests.js";

const CONFIG_MAPS = rule("", "configmaps");
const PODS = rule("", "pods");

function uncheckedCodes(state: Manifest[], object: Manifest, options?: ClusterOptions): string[] {
  const { notes } = createCluster(state, options).admit(object);
  return notes.filter(({ unchecked }) => unchecked).map(({ code }) => code);
}

function runNotes(state: Manifest[], options?: ClusterOptions): string[] {
  return createCluster(state, options)
    .check([configMap("a")])
    .notes.map(({ code }) => code);
}

describe("an assumed Namespace", () => {
  const inShop = configMap("a", "shop");
  const selecting = (namespaceSelector: JsonObject): Manifest[] =>
    bound("p", CONFIG_MAPS, "true", {}, { matchResources: { namespaceSelector } });

  test("matters to a selector on its labels, and to an expression that reads it", () => {
    expect(uncheckedCodes(selecting({ matchLabels: { env: "prod" } }), inShop)).toEqual(["namespace-assumed"]);
    expect(uncheckedCodes(bound("p", CONFIG_MAPS, "has(namespaceObject.metadata.labels.env)"), inShop)).toEqual([
      "namespace-assumed",
    ]);
  });

  test("does not matter to its name alone, or to a policy that never looks", () => {
    const matchExpressions = [{ key: "kubernetes.io/metadata.name", operator: "NotIn", values: ["kube-system"] }];
    expect(uncheckedCodes(selecting({ matchExpressions }), inShop)).toEqual([]);
    expect(uncheckedCodes(bound("p", CONFIG_MAPS, "true"), inShop)).toEqual([]);
  });

  test("is refused when the cluster is complete", () => {
    expect(createCluster([], { complete: true }).admit(inShop)).toMatchObject({
      code: 404,
      message: 'namespaces "shop" not found',
    });
  });
});

test("an assumed ServiceAccount or class is noted, and unchecked only for a policy that reads what it sets", () => {
  const object = pod("a", { serviceAccountName: "robot", priorityClassName: "high" });
  expect(createCluster(bound("p", PODS, "true")).admit(object)).toMatchObject({
    allowed: true,
    notes: [
      { code: "service-account-assumed", unchecked: false },
      { code: "class-assumed", unchecked: false },
    ],
  });
  expect(uncheckedCodes(bound("p", PODS, "has(object.spec.imagePullSecrets)"), object)).toEqual([
    "service-account-assumed",
  ]);
  expect(uncheckedCodes(bound("p", PODS, "object.spec.?priority.orValue(0) < 9"), object)).toEqual(["class-assumed"]);
});

test("a kind with no CRD takes its plural from a policy's rule", () => {
  const index = { apiVersion: "search.example.com/v1", kind: "Index", metadata: { name: "a", namespace: "default" } };
  expect(createCluster(bound("p", rule("search.example.com", "indices"), "false")).admit(index)).toMatchObject({
    allowed: false,
    notes: [{ code: "crd-missing", unchecked: true }],
  });
});

test("a param object proves that its kind exists, and a missing one is noted", () => {
  const paramKind = { apiVersion: "example.com/v1", kind: "Limit" };
  const policy = bound(
    "p",
    CONFIG_MAPS,
    "params.max == 3",
    { paramKind },
    { paramRef: { name: "l", parameterNotFoundAction: "Allow" } },
  );
  expect(
    createCluster([...policy, { ...paramKind, metadata: { name: "l" }, max: 3 }]).admit(configMap("a")),
  ).toMatchObject({ allowed: true, notes: [] });
  expect(uncheckedCodes([...policy, { ...paramKind, metadata: { name: "other" } }], configMap("a"))).toEqual([
    "param-missing",
  ]);
  expect(uncheckedCodes(policy, configMap("a"))).toEqual(["param-missing"]);
});

test("differing copies matter only to a verdict that reads them", () => {
  const copies = [namespace("shop", { env: "dev" }), namespace("shop", { env: "prod" })];
  const policy = bound("p", CONFIG_MAPS, "namespaceObject.metadata.labels.env == 'prod'");
  expect(createCluster([...copies, ...policy]).admit(configMap("a", "shop"))).toMatchObject({
    allowed: true,
    notes: [{ code: "differing-copies", unchecked: true }],
  });
  expect(uncheckedCodes(copies, configMap("a", "shop"))).toEqual([]);
  expect(uncheckedCodes([...policy, ...policy, namespace("shop"), namespace("shop")], configMap("a", "shop"))).toEqual(
    [],
  );
});

test("a webhook is noted where it would apply", () => {
  const webhooks = [{ name: "a.example.com", rules: [PODS], clientConfig: { url: "https://a.example.com" } }];
  const state = [
    {
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "MutatingWebhookConfiguration",
      metadata: { name: "a" },
      webhooks,
    },
  ];
  expect(uncheckedCodes(state, pod("a"))).toEqual(["webhook-not-called"]);
  expect(uncheckedCodes(state, configMap("a"))).toEqual([]);
});

test("an expression that reads managedFields is noted", () => {
  expect(uncheckedCodes(bound("p", CONFIG_MAPS, "!has(object.metadata.managedFields)"), configMap("a"))).toEqual([
    "managed-fields",
  ]);
});

test("on a release newer than the verified ones, an unknown field is a note unless it is a near miss", () => {
  const cluster = createCluster([], { kubeVersion: "1.40" });
  expect(cluster.admit(pod("a", { workloadTeleport: true }))).toMatchObject({
    allowed: true,
    notes: [{ code: "unknown-field", unchecked: true }],
  });
  expect(cluster.admit(pod("a", { hostNetwrok: true })).code).toBe(400);
  expect(createCluster().admit(pod("a", { workloadTeleport: true })).code).toBe(400);
});

describe("a run says", () => {
  const matching = bound("p", CONFIG_MAPS, "true");

  test("nothing when its policies ran", () => {
    expect(runNotes(matching)).toEqual([]);
  });

  test("that no policy matched, and why", () => {
    expect(runNotes(bound("p", PODS, "true"))).toEqual(["no-policy-matched"]);
    expect(runNotes([matching[0]])).toEqual(["policy-unbound", "no-policy-matched"]);
    expect(runNotes([matching[0]], { assumeBindings: true })).toEqual([]);
    expect(runNotes(bound("p", rule("", "configmaps", ["UPDATE"]), "true"))).toEqual([
      "update-only-policy",
      "no-policy-matched",
    ]);
  });

  test("that its release is not verified, or a plugin not modelled", () => {
    expect(runNotes(matching, { kubeVersion: "v1.36.2-eks-1" })).toEqual(["version-unverified"]);
    expect(runNotes([], { kubeVersion: "1.27" })).toContain("version-unverified");
    expect(runNotes(matching, { enableAdmissionPlugins: ["EventRateLimit"] })).toEqual(["plugin-not-modelled"]);
  });
});
