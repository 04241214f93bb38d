import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createCluster, type MigrateSettings, memoryHost, readManifests, runMigrate } from "../../src/index.js";
import { formatComparisons } from "../../src/report/migrate.js";
import { createStyle } from "../../src/report/style.js";
import { documents } from "../cli/manifests.js";
import { grant, namespaceOf } from "../live/security/manifests.js";
import { OPEN_POLICY, policyNamed } from "../live/security/pod-security-policies.js";

const example = (name: string): string =>
  readFileSync(new URL(`../../examples/migrate/${name}.yaml`, import.meta.url), "utf8");
const POLICIES = example("policies");
const USE = { verbs: ["use"], apiGroups: ["policy"], resources: ["podsecuritypolicies"] };
const EVERYONE = { kind: "Group", name: "system:authenticated" };

function migrate(texts: readonly string[], settings: MigrateSettings = {}) {
  return runMigrate({ paths: ["in.yaml"], ...settings }, memoryHost({ "in.yaml": texts.join("\n---\n") }));
}

function pod(spec: object = {}, metadata: object = {}) {
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "a", ...metadata },
    spec: { containers: [{ name: "app", image: "app:1" }], ...spec },
  };
}

test("the example gets a label where that is enough, policies that lint passes, and a list of what differs", async () => {
  const { yaml, workloads } = await migrate([POLICIES, example("workloads")]);
  const written = readManifests(yaml);
  expect(written.map(({ kind }) => kind)).toEqual([
    "Namespace",
    "MutatingAdmissionPolicy",
    "MutatingAdmissionPolicyBinding",
    "ValidatingAdmissionPolicy",
    "ValidatingAdmissionPolicyBinding",
  ]);
  expect(written[0]?.metadata).toEqual({
    name: "kube-system",
    labels: { "pod-security.kubernetes.io/enforce": "privileged" },
  });
  expect(
    createCluster()
      .lint(written)
      .results.flatMap(({ diagnostics }) => diagnostics),
  ).toEqual([]);
  const manual = readFileSync(new URL("../../docs/migrate.md", import.meta.url), "utf8");
  expect(manual).toContain(formatComparisons(workloads, "1.34", createStyle(false)).split("\n").slice(1).join("\n"));
});

test("a refusal names each policy that may be used, and its objections", async () => {
  const cluster = createCluster(readManifests((await migrate([POLICIES])).yaml));
  const userInfo = { username: "ana", groups: ["system:authenticated"] };
  expect(cluster.admit({ object: pod({ hostPID: true }), userInfo })).toMatchObject({
    code: 403,
    message: expect.stringContaining("restricted (hostPID must not be true"),
  });
  expect(cluster.admit({ object: pod(), userInfo: { username: "bo" } }).message).toMatch(/there are none$/);
});

test("an AppArmor field is held to the policy, as its annotation was", async () => {
  const annotations = { "apparmor.security.beta.kubernetes.io/allowedProfileNames": "runtime/default" };
  const { yaml } = await migrate([documents(policyNamed("a", { ...OPEN_POLICY, annotations }))]);
  const cluster = createCluster(readManifests(yaml));
  const verdicts = ["RuntimeDefault", "Unconfined"].map(
    (type) => cluster.admit(pod({ securityContext: { appArmorProfile: { type } } })).allowed,
  );
  expect(verdicts).toEqual([true, false]);
});

test("a policy that lets everyone do anything becomes labels alone, and a Namespace loses nothing", async () => {
  const labels = { team: "shop", "pod-security.kubernetes.io/enforce": "baseline" };
  const { yaml } = await migrate([
    documents(policyNamed("open", OPEN_POLICY), ...grant("all", USE, EVERYONE), namespaceOf("shop", labels)),
  ]);
  expect(readManifests(yaml).map(({ metadata }) => metadata)).toEqual([
    ...["default", "kube-node-lease", "kube-public", "kube-system"].map((name) => ({
      name,
      labels: { "pod-security.kubernetes.io/enforce": "privileged" },
    })),
    { name: "shop", labels },
  ]);
});

test("what does not carry over is said, and a Pod that it touches is listed", async () => {
  const [, binding = {}] = grant("lost\nkind: Secret", USE, EVERYONE);
  const broken = policyNamed("broken", {
    ...OPEN_POLICY,
    spec: { ...OPEN_POLICY.spec, fsGroup: { rule: "MustRunAs" } },
  });
  const declining = pod({ securityContext: { supplementalGroups: [] } });
  const userInfo = { username: "ana", groups: ["system:authenticated"] };
  const { yaml, caveats, workloads } = await migrate([POLICIES, documents(binding, broken, declining)], { userInfo });
  expect(caveats.join("\n")).toMatch(/"lost\\nkind: Secret"[^]*Left out.*broken[^]*supplementalGroups: \[\]/);
  expect(caveats.join("\n")).toContain("seccomp annotation no longer sets a profile in the labelled Namespaces");
  expect(yaml.split("---\n")[0]).toMatch(/^(?:#.*\n)+$/);
  expect(workloads).toMatchObject([{ same: false, before: { allowed: false }, after: { allowed: true } }]);
});

test("the release decides the version of the mutating policy", async () => {
  const { yaml, workloads } = await migrate([POLICIES, documents(pod())], { kubeVersion: "1.36" });
  expect(yaml).not.toContain("v1beta1");
  expect(workloads).toMatchObject([{ same: true }]);
  await expect(migrate([POLICIES], { kubeVersion: "1.33" })).rejects.toThrow("1.34 and later");
});

test.for([
  ["no policy", documents(pod()), /no PodSecurityPolicy/],
  ["an invalid policy", POLICIES.replace("MustRunAsNonRoot", "Never"), /runAsUser\.rule/],
  ["a broken file", `${POLICIES}\n---\na: [`, /./],
] as const)("with %s nothing is written", async ([, text, message]) => {
  expect(await migrate([text])).toMatchObject({ yaml: "", errors: [{ message: expect.stringMatching(message) }] });
});
