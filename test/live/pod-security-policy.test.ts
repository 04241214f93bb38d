import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Subject } from "../../src/api/generated/built-in.js";
import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { compareAdmission } from "../../tools/control-plane/differential.js";
import { type CaseRequest, scaled, type Server, startServer } from "../../tools/control-plane/index.js";
import { exactly, onceIn, sample, someOf } from "./security/arbitrary.js";
import { grant, podOf, runtimeClasses } from "./security/manifests.js";
import { doubtfulPolicies, OPEN_POLICY, policyNamed, validPolicies } from "./security/pod-security-policies.js";
import { podTemplates, type Template } from "./security/pods.js";

let server: Server;
beforeAll(async () => {
  server = await startServer({ version: "1.24" });
});
afterAll(() => server.stop());

const POLICY_NAMES = ["10", "9", "a", "b", "c", "d"];
const USERS = ["ana", "bo", "cy", "di", "ed", "flo"];
const SHARED_SUBJECTS: Subject[] = [
  { kind: "ServiceAccount", name: "default", namespace: "default" },
  { kind: "Group", name: "system:serviceaccounts:default" },
  { kind: "Group", name: "system:serviceaccounts:other" },
];

const patches = fc.constantFrom<JsonObject>(
  {},
  { metadata: { labels: { changed: "yes" } } },
  { metadata: { annotations: { "kubernetes.io/psp": "b" } } },
  { metadata: { finalizers: ["example.com/keep"] } },
  { spec: { activeDeadlineSeconds: 60 } },
);

/** One cluster's policies, who may use which, and what they ask. */
const rounds = fc.record({
  policies: exactly(POLICY_NAMES.length, validPolicies),
  userGrants: exactly(USERS.length, fc.shuffledSubarray(POLICY_NAMES, { minLength: 1, maxLength: 3 })),
  sharedGrants: exactly(
    SHARED_SUBJECTS.length,
    onceIn(5, someOf(POLICY_NAMES, 1)).map((names) => names ?? []),
  ),
  requests: exactly(
    100,
    fc.record({ template: podTemplates(24), username: fc.constantFrom(...USERS), patch: onceIn(8, patches) }),
  ),
});

function useGrants(subjects: readonly Subject[], grants: readonly string[][]): Manifest[] {
  return subjects.flatMap((subject, i) => {
    const rule = {
      verbs: ["use"],
      apiGroups: [i % 3 ? "policy" : "extensions"],
      resources: ["podsecuritypolicies"],
      resourceNames: grants[i],
    };
    return grants[i]?.length ? grant(`use-${subject.kind}-${i}`, rule, subject, i % 2 ? "default" : undefined) : [];
  });
}

/** No policy admits an unmasked /proc, so such a Pod cannot be stored for an update. */
function canBeStored({ spec }: Template): boolean {
  return !JSON.stringify(spec).includes("Unmasked");
}

test("Pods get the server's verdict, policy and defaults", async () => {
  const differences: string[] = [];
  const answers = [];
  for (const round of sample(rounds, 6)) {
    const setup = [
      ...runtimeClasses(),
      // Only the admin may use this one. It sorts first, so the Pods that are to be updated are stored as written.
      policyNamed("0-open", OPEN_POLICY),
      ...round.policies.map((policy, i) => policyNamed(POLICY_NAMES[i] ?? "", policy)),
      ...grant(
        "pods",
        { verbs: ["*"], apiGroups: [""], resources: ["pods"] },
        { kind: "Group", name: "system:authenticated" },
      ),
      ...useGrants(
        USERS.map((name) => ({ kind: "User", name })),
        round.userGrants,
      ),
      ...useGrants(SHARED_SUBJECTS, round.sharedGrants),
    ];
    const requests = round.requests.map(({ template, username, patch }, i): CaseRequest => {
      const [name, user] = [`pod-${i}`, { username }];
      if (patch && canBeStored(template))
        return { name, user, operation: "UPDATE", existing: podOf(template, { name }), patch };
      return { name, user, object: podOf(template, { name }) };
    });
    const comparison = await compareAdmission(server, { setup, requests });
    differences.push(...comparison.differences);
    answers.push(...comparison.recorded.requests.map(({ answer }) => answer));
  }
  expect(differences).toEqual([]);
  expect(answers.filter(({ allowed }) => allowed).length).toBeGreaterThan(answers.length / 4);
  expect(answers.filter(({ code }) => code === 403).length).toBeGreaterThan(answers.length / 5);
  expect(answers.length).toBeGreaterThan(0.95 * 100 * scaled(6));
});

test("policies are defaulted and validated as the server does it", async () => {
  const requests = sample(doubtfulPolicies, 200).map((policy, i) => ({
    name: `policy ${i}`,
    object: policyNamed("p", policy),
  }));
  const { differences, recorded } = await compareAdmission(server, { setup: [], requests });
  expect(differences).toEqual([]);
  const refused = recorded.requests.filter(({ answer }) => answer.code === 422).length;
  expect(refused).toBeGreaterThan(requests.length / 5);
  expect(refused).toBeLessThan(requests.length * 0.8);
});
