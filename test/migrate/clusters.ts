// Generated clusters with PodSecurityPolicies, and what is asked of them.
import fc from "fast-check";
import type { Subject } from "../../src/api/generated/built-in.js";
import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { memoryHost, readManifests, runMigrate } from "../../src/index.js";
import { documents } from "../cli/manifests.js";
import { exactly, onceIn, sample, someOf } from "../live/security/arbitrary.js";
import { grant, namespaceOf, podOf, runtimeClasses } from "../live/security/manifests.js";
import { OPEN_POLICY, policyNamed, validPolicies } from "../live/security/pod-security-policies.js";
import { podTemplates } from "../live/security/pods.js";

const NAMES = ["10", "9", "a-b", "a.b", "c"];
const USERS = ["ana", "bo", "o'cy", "di"];
const NAMESPACES = ["default", "shop", "tools"];
const SUBJECTS: Subject[] = [
  ...USERS.map((name) => ({ kind: "User", name })),
  { kind: "ServiceAccount", name: "default", namespace: "shop" },
  { kind: "Group", name: "system:serviceaccounts:default" },
  { kind: "Group", name: "system:authenticated" },
];

const patches = fc.constantFrom<JsonObject>(
  { metadata: { labels: { changed: "yes" } } },
  { metadata: { finalizers: ["example.com/keep"] } },
  { spec: { activeDeadlineSeconds: 60 } },
);

export interface Round {
  /** What both clusters have. */
  readonly shared: Manifest[];
  /** The PodSecurityPolicies and who may use them. */
  readonly old: Manifest[];
  /** With a `patch`, the admin creates the Pod and the user updates it. */
  readonly requests: { pod: Manifest; user: { username: string }; patch?: JsonObject }[];
}

export function rounds(count: number, podsInEach: number): Round[] {
  const arbitrary = fc.record({
    policies: exactly(NAMES.length, validPolicies),
    grants: fc.tuple(
      ...SUBJECTS.map(({ kind }) =>
        fc.record({
          names: kind === "User" ? fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 3 }) : someOf(NAMES, 1),
          namespace: onceIn(3, fc.constantFrom(...NAMESPACES)),
        }),
      ),
    ),
    requests: exactly(
      podsInEach,
      fc.record({
        template: podTemplates(24),
        username: fc.constantFrom(...USERS),
        namespace: fc.constantFrom("default", "shop", ...NAMESPACES),
        patch: onceIn(8, patches),
      }),
    ),
  });
  const use = (names: string[], group: string) => ({
    verbs: ["use"],
    apiGroups: [group],
    resources: ["podsecuritypolicies"],
    resourceNames: names,
  });
  return sample(arbitrary, count).map(({ policies, grants, requests }) => ({
    shared: [
      ...runtimeClasses(),
      ...NAMESPACES.slice(1).map((name) => namespaceOf(name)),
      ...grant(
        "pods",
        { verbs: ["*"], apiGroups: [""], resources: ["pods"] },
        { kind: "Group", name: "system:authenticated" },
      ),
    ],
    old: [
      // It sorts first, so the admin's Pods are stored as written.
      policyNamed("0-open", OPEN_POLICY),
      ...grant("open", use(["0-open"], "policy"), { kind: "Group", name: "system:serviceaccounts" }, "tools"),
      ...policies.map((policy, i) => policyNamed(NAMES[i] ?? "", policy)),
      ...SUBJECTS.flatMap((subject, i) => {
        const { names = [], namespace } = grants[i] ?? {};
        return names.length > 0
          ? grant(`use-${i}`, use(names, i % 3 ? "policy" : "extensions"), subject, namespace)
          : [];
      }),
    ],
    requests: requests.map(({ template, username, namespace, patch }, i) => {
      // The output says that an empty list does not carry over.
      const context = template.spec.securityContext;
      if (context?.supplementalGroups?.length === 0) delete context.supplementalGroups;
      // An annotation alone is a profile only in a Pod that the new policies have admitted, and no policy admits an unmasked /proc.
      const canBeStored = !/Unmasked|seccomp\.security/.test(JSON.stringify(template));
      const isExempt = namespace === "tools" && JSON.stringify(template).includes("seccomp.security");
      return {
        pod: podOf(template, { name: `pod-${i}`, namespace: isExempt ? "shop" : namespace }),
        user: { username },
        patch: canBeStored ? patch : undefined,
      };
    }),
  }));
}

/** The new policies, read back from the YAML. */
export async function migrated({ shared, old }: Round): Promise<Manifest[]> {
  const { yaml, errors } = await runMigrate(
    { paths: ["old.yaml"] },
    memoryHost({ "old.yaml": documents(...shared, ...old) }),
  );
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join("\n"));
  return readManifests(yaml);
}
