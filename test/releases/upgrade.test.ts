import { expect, test } from "vitest";
import { type CheckReport, type ClusterOptions, createCluster, type Manifest } from "../../src/index.js";

const ADMISSION = "admissionregistration.k8s.io";
const FLOW = "flowcontrol.apiserver.k8s.io";

const named = (apiVersion: string, kind: string, rest: object = {}, name = "a"): Manifest => ({
  apiVersion,
  kind,
  metadata: { name },
  ...rest,
});
const podWith = (container: object) => ({ containers: [{ name: "app", image: "app:1", ...container }] });
const level = (version: string) =>
  named(`${FLOW}/${version}`, "PriorityLevelConfiguration", {
    spec: { type: "Limited", limited: { limitResponse: { type: "Reject" } } },
  });

function policyAgainst(rule: object, version = "v1", expression = "false"): Manifest[] {
  const matchConstraints = { resourceRules: [{ operations: ["CREATE"], ...rule }] };
  return [
    named(`${ADMISSION}/${version}`, "ValidatingAdmissionPolicy", {
      spec: { matchConstraints, validations: [{ expression, message: "no" }] },
    }),
    named(`${ADMISSION}/${version}`, "ValidatingAdmissionPolicyBinding", {
      spec: { policyName: "a", validationActions: ["Deny"] },
    }),
  ];
}

function upgrade(from: string | ClusterOptions, to: string, input: Manifest[], state: Manifest[] = []): CheckReport {
  const options = typeof from === "string" ? { kubeVersion: from } : from;
  return createCluster(state, options).check(input, { upgradeTo: to });
}

const news = ({ results }: CheckReport): string[] =>
  results.flatMap(({ kind, findings }) =>
    findings.flatMap(({ action, message, baselined }) =>
      baselined || action === "mutate" ? [] : `${action} ${kind}: ${message}`,
    ),
  );

test("what both releases answer alike is counted, and not reported", () => {
  const input = [
    named("v1", "ConfigMap"),
    named("v1", "ConfigMap", { typo: 1 }),
    named("v1", "Pod", { spec: podWith({}) }),
  ];
  expect(upgrade("1.30", "1.34", input)).toMatchObject({
    kubeVersion: "1.34",
    results: [],
    errors: [],
    summary: { checked: 3, denied: 0, upgrade: { from: "1.30", differing: 0 } },
  });
});

test("a removed version is refused, with its successor", () => {
  const report = upgrade("1.31", "1.32", [level("v1beta3"), level("v1")]);
  expect(news(report)).toEqual([expect.stringContaining(`removed in Kubernetes 1.32; use ${FLOW}/v1`)]);
  expect(report.summary).toMatchObject({ checked: 2, denied: 1, upgrade: { differing: 1 } });
});

test("a version that becomes deprecated is a new warning", () => {
  const [result] = upgrade("1.32", "1.33", [named("v1", "Endpoints")]).results;
  expect(result).toMatchObject({ allowed: true, warnings: [expect.stringContaining("deprecated in v1.33+")] });
});

test("Pod Security's latest moves, and a pinned version does not", () => {
  const pod = named("v1", "Pod", { spec: podWith({ livenessProbe: { tcpSocket: { host: "10.0.0.1", port: 80 } } }) });
  const under = (version: string) => {
    const labels = {
      "pod-security.kubernetes.io/enforce": "baseline",
      "pod-security.kubernetes.io/enforce-version": version,
    };
    return news(upgrade("1.33", "1.34", [pod], [named("v1", "Namespace", { metadata: { name: "default", labels } })]));
  };
  expect(under("latest")).toEqual([expect.stringMatching(/^deny Pod: .*probe or lifecycle host/)]);
  expect(under("v1.33")).toEqual([]);
});

test("a policy whose rules name only a removed version no longer matches", () => {
  const state = policyAgainst({
    apiGroups: [FLOW],
    apiVersions: ["v1beta3"],
    resources: ["prioritylevelconfigurations"],
  });
  expect(news(upgrade("1.31", "1.32", [level("v1")], state))).toEqual([
    expect.stringMatching(/^warn PriorityLevelConfiguration: a no longer refuses this. On 1.31 it says: .*no$/),
    `warn ValidatingAdmissionPolicy: Its rules no longer match PriorityLevelConfiguration.${FLOW}, which Kubernetes 1.32 serves only as v1.`,
  ]);
});

test("a policy that no longer compiles is refused, and not reported again as an error", () => {
  const rule = { apiGroups: [""], apiVersions: ["v1"], resources: ["configmaps"] };
  // From 1.31 a template is held against its arguments.
  const state = policyAgainst(rule, "v1", "'%s %s'.format(['a']) == ''");
  const report = upgrade("1.30", "1.32", [named("v1", "ConfigMap")], state);
  expect(news(report)).toContainEqual(expect.stringMatching(/^deny ValidatingAdmissionPolicy: .*compilation failed/));
  expect(report.errors).toEqual([]);
});

test("a policy that is written in a removed version is refused, but stays in force", () => {
  const state = policyAgainst({ apiGroups: [""], apiVersions: ["v1"], resources: ["configmaps"] }, "v1beta1");
  const report = upgrade("1.33", "1.34", [named("v1", "ConfigMap")], state);
  expect(report.results.map(({ kind, allowed }) => [kind, allowed])).toEqual([
    ["ValidatingAdmissionPolicy", false],
    ["ValidatingAdmissionPolicyBinding", false],
  ]);
  expect(report.errors).toEqual([]);
});

test("an old refusal beside a new warning is marked as not new", () => {
  const state = policyAgainst({ apiGroups: [""], apiVersions: ["v1"], resources: ["endpoints"] });
  const [result] = upgrade("1.32", "1.33", [named("v1", "Endpoints")], state).results;
  expect(result).toMatchObject({ allowed: false, findings: [{ action: "deny", baselined: true }] });
});

test("a gate's setting that the later server would not start with is named", () => {
  const { notes } = upgrade({ kubeVersion: "1.35", featureGates: "ImageVolume=false" }, "1.36", [
    named("v1", "ConfigMap"),
  ]);
  expect(notes).toContainEqual(
    expect.objectContaining({
      code: "gate-not-taken",
      message: expect.stringContaining("locks the feature gate ImageVolume"),
    }),
  );
});

test("the target must be a later release", () => {
  expect(() => upgrade("1.34", "1.34", [])).toThrow("1.34 is no upgrade from 1.34");
  expect(() => upgrade({}, "1.33", [])).toThrow("name the cluster's present release with --kube-version");
});

test("an upgrade gives no advice on policies that match only updates", () => {
  const state = policyAgainst({
    operations: ["UPDATE"],
    apiGroups: [""],
    apiVersions: ["v1"],
    resources: ["configmaps"],
  });
  expect(upgrade("1.33", "1.34", [named("v1", "ConfigMap")], state).notes).toEqual([]);
});
