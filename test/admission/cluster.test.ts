import { describe, expect, test } from "vitest";
import { createCluster, type Manifest, readManifests } from "../../src/index.js";
import { bound, configMap, deployment, namespace, pod, rule } from "./manifests.js";

const CONFIG_MAPS = rule("", "configmaps");
const PODS = rule("", "pods");
const WITH_LIMITS = [
  { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
  { paramRef: { name: "limits", parameterNotFoundAction: "Deny" } },
] as const;

describe("what is in the cluster", () => {
  test("a bundle's own policy applies to what comes before it, for that call only", () => {
    const cluster = createCluster();
    const { results, summary } = cluster.check([configMap("a"), ...bound("no", CONFIG_MAPS, "false")]);
    expect(results.map(({ allowed }) => allowed)).toEqual([false, true, true]);
    expect(summary).toMatchObject({ checked: 3, denied: 1 });
    expect(cluster.admit(configMap("a")).allowed).toBe(true);
  });

  test("an invalid checked policy is a 422 result and is not enforced", () => {
    const { results, errors, notes } = createCluster().check([...bound("broken", CONFIG_MAPS, "1 +"), configMap("a")]);
    expect(results.map(({ code }) => code)).toEqual([422, undefined, undefined]);
    expect(errors).toEqual([]);
    expect(notes.map(({ code }) => code)).toContain("binding-without-policy");
  });

  test("an invalid policy of the cluster is an error at its line, and `admit` gives no answer without it", () => {
    const text = JSON.stringify(bound("broken", CONFIG_MAPS, "1 +")[0], undefined, 2);
    const cluster = createCluster(readManifests(text, { file: "p.json" }));
    const line = text.split("\n").findIndex((each) => each.includes("1 +")) + 1;
    expect(cluster.check([configMap("a")]).errors).toMatchObject([{ source: { file: "p.json", line } }]);
    expect(() => cluster.admit(configMap("a"))).toThrow(/p\.json:\d+: .*is invalid/);
  });

  test("checked input beats the cluster's copy", () => {
    const cluster = createCluster([
      ...bound("max", PODS, "params.data.open == 'yes'", ...WITH_LIMITS),
      configMap("limits", "default", { open: "no" }),
    ]);
    expect(cluster.check([pod("a")]).results[0]?.allowed).toBe(false);
    expect(cluster.check([pod("a"), configMap("limits", "default", { open: "yes" })]).results[0]).toMatchObject({
      allowed: true,
      notes: [],
    });
  });

  test("a new object is not its own param, and an updated one's param is its old self", () => {
    const cluster = createCluster(bound("own", CONFIG_MAPS, "params.data.v == 'old'", ...WITH_LIMITS));
    const object = configMap("limits", "default", { v: "new" });
    expect(cluster.check([object]).results[0]?.message).toContain("no params found");
    expect(
      cluster.admit({ operation: "UPDATE", object, oldObject: configMap("limits", "default", { v: "old" }) }).allowed,
    ).toBe(true);
  });

  test("the input is left as it was, and a second run gives the same bytes", () => {
    const input = [deployment("web"), ...bound("no", PODS, "false")];
    const before = JSON.stringify(input);
    const run = (): string => JSON.stringify(createCluster([], { showObjects: true }).check(input));
    expect(run()).toBe(run());
    expect(JSON.stringify(input)).toBe(before);
  });
});

describe("findings", () => {
  test("hold every refusal, while the message and warnings are the server's", () => {
    const policies = [
      ...bound("b", PODS, "1 == 2"),
      ...bound("a", PODS, "2 == 3"),
      ...bound("w", PODS, "false", {}, { validationActions: ["Warn", "Audit"] }),
    ];
    const result = createCluster(policies, { complete: true }).admit(pod("p", { serviceAccountName: "missing" }));
    expect(result.message).toContain('serviceaccount "missing" not found');
    expect(result.warnings).toEqual([]);
    expect(result.findings.map(({ action, plugin, policy }) => `${action} ${policy ?? plugin}`)).toEqual([
      "deny ServiceAccount",
      "deny a",
      "deny b",
      "warn w",
      "audit w",
    ]);
  });

  test("hold audit annotations", () => {
    const auditAnnotations = [{ key: "who", valueExpression: "' ' + request.userInfo.username" }];
    const { findings } = createCluster(bound("a", CONFIG_MAPS, "true", { auditAnnotations })).admit(configMap("a"));
    expect(findings).toMatchObject([{ action: "audit", message: "who: admin", rule: "spec.auditAnnotations[0]" }]);
  });

  test("a variable that needs itself is an evaluation error", () => {
    const variables = [
      { name: "a", expression: "1" },
      { name: "a", expression: "variables.a + 1" },
    ];
    const { findings } = createCluster(bound("loop", CONFIG_MAPS, "variables.a == 2", { variables })).admit(
      configMap("a"),
    );
    expect(findings).toMatchObject([{ action: "deny", error: true, message: expect.stringContaining("needs itself") }]);
  });
});

describe("a workload's Pod", () => {
  const noHostNetwork = bound("no-host", PODS, "!has(object.spec.hostNetwork)");

  test("follows its workload, and is made by the controller's user", () => {
    const policy = bound("who", PODS, "!request.userInfo.username.endsWith(':replicaset-controller')");
    expect(createCluster(policy).check([deployment("web")]).results).toMatchObject([
      { kind: "Deployment", allowed: true },
      { kind: "Pod", allowed: false, podOf: { kind: "Deployment", name: "web" } },
    ]);
  });

  test("is left out on request", () => {
    expect(
      createCluster(noHostNetwork, { pods: false }).check([deployment("web", { hostNetwork: true })]).results,
    ).toHaveLength(1);
  });

  test("of a refused workload is reported only if it has something new to say", () => {
    const everything = bound("never", rule("*", "*"), "false");
    const web = deployment("web", { hostNetwork: true });
    expect(createCluster(everything).check([web]).results).toHaveLength(1);
    const { results } = createCluster([...everything, ...noHostNetwork]).check([web]);
    expect(results[1]?.findings.map(({ policy }) => policy)).toEqual(["no-host"]);
  });
});

describe("requests", () => {
  const review = (request: object): Manifest =>
    ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request }) as Manifest;

  test.for([
    [{ operation: "PATCH", object: configMap("a") }, "operation must be"],
    [{ operation: "UPDATE", object: configMap("a") }, "has no oldObject"],
    [{ object: { kind: "Pod" } }, "object must be"],
    [{ object: configMap("a"), userInfo: { username: "a", groups: "b" } }, "userInfo must be"],
    [{}, "has no object"],
  ] as const)("that make no sense are errors, not verdicts: %j", ([request, message]) => {
    const { results, errors } = createCluster().check([review(request), namespace("next")]);
    expect(errors).toMatchObject([{ message: expect.stringContaining(message) }]);
    expect(results.map(({ name }) => name)).toEqual(["next"]);
  });

  test("an API version that the release does not serve is refused with its successor", () => {
    const budget = { apiVersion: "policy/v1beta1", kind: "PodDisruptionBudget", metadata: { name: "a" } };
    expect(createCluster([], { kubeVersion: "1.30" }).admit(budget)).toMatchObject({
      code: 404,
      message: expect.stringContaining("policy/v1"),
    });
    expect(createCluster().admit(budget).allowed).toBe(true);
  });

  test("an unknown plugin or too old a release is a usage error", () => {
    expect(() => createCluster([], { enableAdmissionPlugins: ["AlwaysPullImage"] })).toThrow(
      "did you mean AlwaysPullImages?",
    );
    expect(() => createCluster([], { kubeVersion: "1.23" })).toThrow("too old");
  });
});
