// The Pod that kadmit expects of each workload, against the one that kube-controller-manager creates.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Pod } from "../../src/api/generated/built-in.js";
import { type JsonObject, stringifyJson } from "../../src/api/json.js";
import type { Manifest } from "../../src/api/manifest.js";
import type { UserInfo } from "../../src/api/request.js";
import { podOf } from "../../src/kinds/shared/workload-pod.js";
import { releaseOf } from "../../src/releases/release.js";
import { RELEASES, type Server, scaled, startServer, waitFor } from "../../tools/control-plane/index.js";
import { ANYTHING_GOES } from "./defaulting/setup.js";

const PODS = "/api/v1/namespaces/default/pods";
const CONTROLLERS = ["deployment", "replicaset", "replicationcontroller", "statefulset", "daemonset", "job", "cronjob"];
const AUDIT_POLICY = {
  apiVersion: "audit.k8s.io/v1",
  kind: "Policy",
  rules: [{ level: "RequestResponse", verbs: ["create"], resources: [{ resources: ["pods"] }] }],
};

function workload(apiVersion: string, kind: string, name: string, spec: JsonObject, pod: JsonObject = {}): Manifest {
  const labels = { app: name };
  const template = {
    metadata: { labels, annotations: { note: "a" }, finalizers: ["example.com/keep"], name: "ignored" },
    spec: {
      containers: [{ name: "app", image: "web:1", env: [{ name: "A", value: "1" }] }],
      initContainers: [{ name: "setup", image: "web:1" }],
      volumes: [{ name: "scratch" }, { name: "data" }],
      ...pod,
    },
  };
  const selector =
    kind === "Job" || kind === "CronJob" ? {} : { selector: apiVersion === "v1" ? labels : { matchLabels: labels } };
  const whole = { ...selector, template, ...spec };
  const outer =
    kind === "CronJob" ? { schedule: "@every 1s", concurrencyPolicy: "Forbid", jobTemplate: { spec: whole } } : whole;
  return { apiVersion, kind, metadata: { name, labels: { own: "a" } }, spec: outer };
}

const ONCE = { restartPolicy: "Never" };
const INDEXED = { completionMode: "Indexed", completions: 1 };
const CLAIM = {
  metadata: { name: "data" },
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
};
const LINUX = { matchExpressions: [{ key: "kubernetes.io/os", operator: "In", values: ["linux"] }] };

function workloads(minor: number): Manifest[] {
  return [
    workload("apps/v1", "Deployment", "deployment", {}),
    workload("apps/v1", "ReplicaSet", "replica-set", {}),
    workload("v1", "ReplicationController", "controller", {}),
    workload(
      "apps/v1",
      "StatefulSet",
      "stateful",
      { serviceName: "db", volumeClaimTemplates: [CLAIM] },
      { hostname: "own" },
    ),
    workload("apps/v1", "StatefulSet", "numbered", minor >= 27 ? { ordinals: { start: 4 } } : {}, { subdomain: "own" }),
    workload("apps/v1", "DaemonSet", "daemon", {}),
    workload(
      "apps/v1",
      "DaemonSet",
      "host-daemon",
      {},
      {
        hostNetwork: true,
        tolerations: [
          { key: "node.kubernetes.io/unreachable", operator: "Exists", effect: "NoExecute", tolerationSeconds: 9 },
        ],
        affinity: {
          nodeAffinity: {
            requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [LINUX] },
            preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, preference: LINUX }],
          },
        },
      },
    ),
    workload("batch/v1", "Job", "job", {}, ONCE),
    workload("batch/v1", "Job", "indexed", { ...INDEXED, ...(minor >= 29 && { backoffLimitPerIndex: 1 }) }, ONCE),
    workload("batch/v1", "CronJob", "cron", {}, ONCE),
    workload("batch/v1", "CronJob", "indexed-cron", INDEXED, ONCE),
  ];
}

/** Puts kadmit's stand-ins in the place of what the controllers and the server generate. */
function masked({ metadata, spec }: Pod): unknown {
  const { name, uid, creationTimestamp, resourceVersion, managedFields, ...rest } = metadata;
  const hash = rest.labels?.["pod-template-hash"] ?? rest.labels?.["controller-revision-hash"]?.split("-").pop();
  const chosen = rest.ownerReferences?.[0]?.kind === "StatefulSet" ? name : undefined;
  return JSON.parse(
    stringifyJson({ metadata: { ...rest, name: chosen }, spec })
      .replaceAll(hash ?? "HASH", "HASH")
      .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, "UID")
      .replace(/cron-\d{8}/g, "cron-MINUTE")
      .replace(/kube-api-access-\w{5}/g, "TOKEN"),
  );
}

describe.each(Object.keys(RELEASES).slice(-scaled(1)))("on %s", (version) => {
  const minor = Number(version.slice(2));
  let server: Server;
  let folder: string;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "kadmit-audit-"));
    await writeFile(join(folder, "policy.json"), JSON.stringify(AUDIT_POLICY));
    server = await startServer({
      version,
      flags: [`--audit-policy-file=${join(folder, "policy.json")}`, `--audit-log-path=${join(folder, "audit.log")}`],
      controllers: CONTROLLERS,
      controllerFlags: ["--use-service-account-credentials"],
    });
    const metadata = { name: "node-xxxxx", labels: { "kubernetes.io/os": "linux" } };
    await server.create({ apiVersion: "v1", kind: "Node", metadata });
    await server.demand("PATCH", `/api/v1/nodes/${metadata.name}`, { body: { spec: { taints: null } } });
    if (minor === 24) await allowEveryPod();
  });
  afterAll(async () => {
    await server.stop();
    await rm(folder, { recursive: true });
  });

  async function allowEveryPod(): Promise<void> {
    const rbac = "rbac.authorization.k8s.io";
    const metadata = { name: "anything" };
    const rules = [{ apiGroups: ["policy"], resources: ["podsecuritypolicies"], verbs: ["use"] }];
    const subjects = [{ kind: "Group", name: "system:authenticated" }];
    await server.create(ANYTHING_GOES);
    await server.create({ apiVersion: `${rbac}/v1`, kind: "ClusterRole", metadata, rules });
    await server.create({
      apiVersion: `${rbac}/v1`,
      kind: "ClusterRoleBinding",
      metadata,
      subjects,
      roleRef: { kind: "ClusterRole", ...metadata },
    });
  }

  /** The user who, by the audit log, created a Pod. */
  async function creatorOf({ metadata }: Pod): Promise<UserInfo | undefined> {
    const lines = (await readFile(join(folder, "audit.log"), "utf8")).split("\n").slice(0, -1);
    const line = lines.find((each) => each.includes(`"uid":"${metadata.uid}"`));
    return line && JSON.parse(line).user;
  }

  test.concurrent.each(workloads(minor))("$kind $metadata.name", async (manifest) => {
    const stored = await server.create(manifest);
    const created = await waitFor(
      `a Pod of ${stored.metadata.name}`,
      async () => {
        const { items } = await server.demand<{ items: Pod[] }>(
          "GET",
          `${PODS}?labelSelector=app=${stored.metadata.name}`,
        );
        return items[0];
      },
      { seconds: 120 },
    );

    // The server completes ours as it did the controller's; a dry run still needs a name that is free.
    const { pod, user } = podOf(stored, releaseOf(minor)) ?? expect.unreachable();
    const body = { ...pod, metadata: { ...pod.metadata, name: "free" } };
    const expected = await server.demand<Pod>("POST", `${PODS}?dryRun=All`, { body });
    expected.metadata.name = pod.metadata?.name;
    expect(masked(expected)).toEqual(masked(created));
    expect(await waitFor("the audit log", () => creatorOf(created))).toMatchObject(user);
  });
});
