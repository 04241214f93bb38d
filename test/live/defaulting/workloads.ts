import { POD_METADATA, POD_SPEC } from "./pods.js";
import { FLAG, type Fields, merged, one, record, type Shape, some } from "./shapes.js";
import type { Subject } from "./subjects.js";
import { CLAIM_SPEC } from "./volumes.js";

const template = (spec: Fields = {}): Shape => ({ metadata: POD_METADATA, spec: merged(POD_SPEC, spec) });
const SELECTED: Fields = { selector: { matchLabels: { app: "web" } }, template: template() };
const AMOUNT = one(1, "50%");
const NEW_TEMPLATE = {
  template: {
    spec: one({ nodeSelector: { "beta.kubernetes.io/os": "linux" } }, { hostnameOverride: "a" }, { dnsPolicy: null }),
  },
};
const RESPECIFIED = { spec: one(NEW_TEMPLATE, { minReadySeconds: 7 }) };
const RECOUNTED = { spec: { minReadySeconds: 7 }, status: { observedGeneration: 1 } };

const FAILURE_POLICY: Shape = {
  rules: [
    { action: "Ignore", onPodConditions: [record({ type: "DisruptionTarget" }, { status: "False" })] },
    { action: "FailJob", onExitCodes: { operator: "In", values: [3] } },
  ],
};

export const JOB_SPEC: Shape = merged(
  record(
    { template: template({ restartPolicy: "Never" }) },
    { parallelism: 2, backoffLimit: 1 },
    { suspend: FLAG, podFailurePolicy: FAILURE_POLICY, managedBy: "example.com/queue", podReplacementPolicy: "Failed" },
  ),
  one(
    some({ completions: 3 }),
    record(
      { completionMode: "Indexed", completions: 3 },
      { backoffLimitPerIndex: 1, successPolicy: { rules: [{ succeededCount: 1 }] } },
    ),
    some({ manualSelector: false }),
  ),
);

export const CONTROLLED: Subject[] = [
  {
    apiVersion: "apps/v1",
    kind: "Deployment",
    weight: 3,
    body: {
      spec: record(SELECTED, {
        replicas: 3,
        strategy: one(
          { type: "Recreate" },
          some({ type: "RollingUpdate", rollingUpdate: some({ maxSurge: AMOUNT, maxUnavailable: AMOUNT }) }),
        ),
      }),
    },
    updates: { "": RESPECIFIED, status: RECOUNTED },
  },
  {
    apiVersion: "apps/v1",
    kind: "StatefulSet",
    weight: 3,
    body: {
      spec: record(SELECTED, {
        serviceName: "db",
        ordinals: { start: 2 },
        revisionHistoryLimit: one(3, -1),
        updateStrategy: one(
          { type: "OnDelete" },
          some({ type: "RollingUpdate", rollingUpdate: some({ partition: 1, maxUnavailable: 2 }) }),
        ),
        persistentVolumeClaimRetentionPolicy: some({ whenDeleted: "Delete" }),
        volumeClaimTemplates: [
          record(
            { metadata: { name: one("data", "state") }, spec: CLAIM_SPEC },
            {},
            { apiVersion: "v1", kind: "Claim" },
          ),
        ],
      }),
    },
    updates: { "": RESPECIFIED, status: RECOUNTED },
  },
  {
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    weight: 2,
    body: {
      spec: record(SELECTED, {
        updateStrategy: some({
          type: one("OnDelete", "RollingUpdate"),
          rollingUpdate: one(some({ maxUnavailable: AMOUNT }), { maxSurge: 1, maxUnavailable: 0 }),
        }),
      }),
    },
    updates: { "": RESPECIFIED, status: RECOUNTED },
  },
  {
    apiVersion: "apps/v1",
    kind: "ReplicaSet",
    body: { spec: record(SELECTED, { replicas: 2 }) },
    updates: { "": RESPECIFIED, status: RECOUNTED },
  },
  {
    apiVersion: "v1",
    kind: "ReplicationController",
    body: { spec: record({ template: template() }, { replicas: 2, selector: { app: "web" } }) },
    updates: { "": RESPECIFIED, status: RECOUNTED },
  },
  {
    apiVersion: "batch/v1",
    kind: "Job",
    weight: 3,
    body: {
      spec: merged(
        JOB_SPEC,
        one({}, {}, { manualSelector: true, selector: { matchLabels: { app: "web" } } }, {}),
        record({}, {}, { completionMode: "Indexed" }),
      ),
    },
    updates: {
      "": { spec: { activeDeadlineSeconds: 60 } },
      status: { spec: { suspend: true }, status: { active: 1 } },
    },
  },
  {
    apiVersion: "batch/v1",
    kind: "CronJob",
    weight: 2,
    body: {
      spec: record(
        {
          schedule: one("0 3 * * *", "@hourly", "@daily", "TZ=UTC 0 3 * * *"),
          jobTemplate: record({ spec: JOB_SPEC }, { metadata: { labels: { a: "b" } } }),
        },
        { concurrencyPolicy: "Forbid" },
        { timeZone: "Etc/UTC" },
      ),
    },
    updates: { "": { spec: one({ suspend: true }, { jobTemplate: { spec: NEW_TEMPLATE } }) } },
  },
];

export const WORKLOADS: Subject[] = [
  {
    apiVersion: "v1",
    kind: "Pod",
    weight: 14,
    body: record(
      {
        metadata: POD_METADATA,
        spec: merged(
          POD_SPEC,
          record({}, { restartPolicy: "Never" }, { priority: one(100, 500), overhead: { cpu: "250m" } }),
        ),
      },
      {},
      { status: { phase: "Running", podIP: "192.0.2.1" } },
    ),
    updates: {
      "": { spec: some({ activeDeadlineSeconds: 60, priority: null }), status: { phase: "Running" } },
      status: {
        spec: { activeDeadlineSeconds: 60 },
        status: some({ phase: "Running", podIP: "192.0.2.1", podIPs: [{ ip: "192.0.2.2" }], qosClass: null }),
      },
      ephemeralcontainers: {
        spec: { activeDeadlineSeconds: 60, ephemeralContainers: [{ name: "debug", image: "tools" }] },
      },
    },
  },
  { apiVersion: "v1", kind: "PodTemplate", body: { template: template() }, updates: { "": NEW_TEMPLATE } },
  ...CONTROLLED,
];
