// The server's own answers are in test/cases/psp. These are about the findings and notes that kadmit adds.
import { expect, test } from "vitest";
import type { JsonObject } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import { createCluster, readManifests } from "../../src/index.js";

const POLICIES = `apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata: { name: numbered }
spec:
  volumes: ["*"]
  runAsUser: { rule: MustRunAs, ranges: [{ min: 1000, max: 1999 }] }
  seLinux: { rule: RunAsAny }
  fsGroup: { rule: RunAsAny }
  supplementalGroups: { rule: RunAsAny }
---
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata: { name: read-only }
spec:
  volumes: ["*"]
  readOnlyRootFilesystem: true
  runAsUser: { rule: RunAsAny }
  seLinux: { rule: RunAsAny }
  fsGroup: { rule: RunAsAny }
  supplementalGroups: { rule: RunAsAny }
`;

const cluster = () => createCluster(readManifests(POLICIES, { file: "policies.yaml" }), { kubeVersion: "1.24" });

function pod(securityContext?: JsonObject, metadata: Manifest["metadata"] = { name: "web" }): Manifest {
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata,
    spec: { containers: [{ name: "app", image: "app:1", securityContext }] },
  };
}

const ofPolicies = <T extends { plugin: string }>(findings: T[]) =>
  findings.filter(({ plugin }) => plugin === "PodSecurityPolicy");

test("the chosen policy is named, with its place and what it changed", () => {
  expect(ofPolicies(cluster().admit(pod({ runAsUser: 0 })).findings)).toMatchObject([
    {
      action: "mutate",
      policy: "read-only",
      policySource: { file: "policies.yaml", line: 11 },
      changes: [
        { path: "metadata.annotations", after: { "kubernetes.io/psp": "read-only" } },
        { path: "spec.containers[0].securityContext.readOnlyRootFilesystem", after: true },
      ],
    },
  ]);
});

test("each policy's objections are told once, under its name", () => {
  const { findings } = cluster().admit(pod({ runAsUser: 0, readOnlyRootFilesystem: false }));
  expect(ofPolicies(findings)).toMatchObject([
    { action: "deny", policy: "numbered", message: expect.stringContaining("runAsUser: Invalid value: 0") },
    {
      action: "deny",
      policy: "read-only",
      message: expect.stringContaining("readOnlyRootFilesystem: Invalid value: false"),
    },
  ]);
});

test("where the server's list is empty because a default comes too late, the findings name the field", () => {
  const oldObject = pod({ privileged: false });
  const object = { ...oldObject, metadata: { name: "web", labels: { changed: "yes" } } };
  const { message, findings } = cluster().admit({ operation: "UPDATE", object, oldObject });
  expect(message).toBe('pods "web" is forbidden: PodSecurityPolicy: unable to validate pod: []');
  expect(ofPolicies(findings)).toMatchObject([
    { policy: "numbered", message: expect.stringMatching(/^spec.containers\[0].securityContext.runAsUser: /) },
    {
      policy: "read-only",
      message: expect.stringMatching(/^spec.containers\[0].securityContext.readOnlyRootFilesystem: /),
    },
  ]);
});

test("where it is empty for want of a grant, a note says so", () => {
  const { message, notes } = cluster().admit({
    object: pod(undefined, { generateName: "web-" }),
    userInfo: { username: "ana" },
  });
  expect(message).toBe('pods "web-" is forbidden: PodSecurityPolicy: unable to admit pod: []');
  expect(notes).toMatchObject([
    { code: "no-usable-pod-security-policy", message: expect.stringContaining("Neither ana") },
  ]);
});
