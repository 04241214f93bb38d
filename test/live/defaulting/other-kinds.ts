import { TOLERATIONS } from "./pods.js";
import {
  FLAG,
  type Fields,
  merged,
  NODE_LABEL,
  NODE_LABELS,
  NODE_TERM,
  one,
  record,
  SELECTOR,
  type Shape,
  several,
  some,
} from "./shapes.js";
import type { Subject } from "./subjects.js";
import { CLAIM_SPEC, SHARED_SOURCES } from "./volumes.js";

const pem = (type: string): string => `-----BEGIN ${type}-----\nAAAA\n-----END ${type}-----\n`;
const AMOUNTS = some({ cpu: one("1", "1500u"), memory: "1Gi" });
const BETA_STORAGE = {
  annotations: some({
    "volume.beta.kubernetes.io/storage-class": "fast",
    "volume.beta.kubernetes.io/mount-options": "ro",
  }),
};

const core = (kind: string, body: Shape, updates?: Fields): Subject => ({ apiVersion: "v1", kind, body, updates });

const CORE: Subject[] = [
  core("ConfigMap", some({ data: { a: "b" }, binaryData: { c: "AA==" }, immutable: false }), {
    "": { data: { d: "e" } },
  }),
  core(
    "Secret",
    one(some({ data: { a: "AA==" }, stringData: { a: "é😀", b: "" }, type: "example.com/own" }), {
      type: "kubernetes.io/tls",
      stringData: {
        "tls.crt": one("", "x", pem("PRIVATE KEY"), pem("A"), pem("CERTIFICATE")),
        "tls.key": one("", pem("CERTIFICATE"), pem("A")),
      },
    }),
    { "": { stringData: { a: "new" } } },
  ),
  core(
    "ServiceAccount",
    some({
      secrets: [{ name: "a", namespace: "b" }],
      imagePullSecrets: [{ name: "a" }],
      metadata: { annotations: { "kubernetes.io/enforce-mountable-secrets": "true" } },
    }),
  ),
  core("Namespace", some({ spec: { finalizers: [one("kubernetes", "example.com/a")] } }), {
    "": { spec: { finalizers: null }, metadata: { labels: null } },
  }),
  core("ResourceQuota", {
    spec: some({ hard: some({ "requests.cpu": "1500u", "limits.cpu": "1m", pods: 1000 }), scopes: ["NotTerminating"] }),
  }),
  core("LimitRange", {
    spec: {
      limits: several([
        record({ type: "Container" }, { max: { cpu: "2" }, min: { cpu: "1500u", memory: "1Mi" }, default: AMOUNTS }),
        { type: "Pod", max: AMOUNTS },
      ]),
    },
  }),
  core(
    "Node",
    some({
      metadata: { labels: NODE_LABELS },
      spec: some({
        podCIDR: "10.1.0.0/24",
        podCIDRs: ["10.2.0.0/24"],
        externalID: "a",
        taints: [{ key: one("a", "node.kubernetes.io/not-ready"), effect: "NoSchedule" }],
      }),
      status: some({ capacity: AMOUNTS }),
    }),
    {
      "": { spec: { unschedulable: true } },
      status: { spec: { unschedulable: true }, status: { capacity: { pods: 9 } } },
    },
  ),
  {
    ...core(
      "PersistentVolumeClaim",
      record({ spec: CLAIM_SPEC }, { status: { phase: "Bound" } }, { metadata: BETA_STORAGE }),
      {
        "": { spec: { resources: { requests: { storage: one("5Gi", "50Gi") } } } },
        status: { status: { capacity: { storage: "1500u" } } },
      },
    ),
    weight: 3,
  },
  {
    ...core(
      "PersistentVolume",
      record(
        {
          spec: merged(
            record(
              { capacity: { storage: one("1Gi", "1.1Gi") }, accessModes: ["ReadWriteOnce"] },
              {
                persistentVolumeReclaimPolicy: one("Recycle", "Delete"),
                nodeAffinity: { required: { nodeSelectorTerms: [NODE_TERM] } },
              },
              { volumeAttributesClassName: "gold", claimRef: { name: "data" } },
            ),
            one(
              { csi: { driver: "csi.example.com", volumeHandle: "h" } },
              ...Object.entries(SHARED_SOURCES).map(([field, source]) => ({ [field]: source })),
            ),
          ),
        },
        {},
        { metadata: BETA_STORAGE },
      ),
      { status: { status: one({ phase: "Available" }, { lastPhaseTransitionTime: null }) } },
    ),
    weight: 3,
  },
];

const METRIC = record({ name: "load" }, { selector: SELECTOR });
const AVERAGE = { type: "AverageValue", averageValue: "1500m" };
const SHARE = one({ type: "Utilization", averageUtilization: 60 }, AVERAGE);
const TOTAL = one({ type: "Value", value: "3" }, AVERAGE);
const SCALED: Fields = { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" }, maxReplicas: 3 };
const SCALING = some({
  stabilizationWindowSeconds: 60,
  selectPolicy: "Min",
  tolerance: "0.1",
  policies: [{ type: "Pods", value: 1, periodSeconds: 30 }],
});
const CARRIED = some({
  "autoscaling.alpha.kubernetes.io/metrics": one(
    "oops",
    '[{"type":"Pods","pods":{"metricName":"load","targetAverageValue":"2"}}]',
    '[{"resource":{"targetAverageUtilization":5,"name":"memory"},"type":"Resource"}]',
  ),
  "autoscaling.alpha.kubernetes.io/behavior": one(
    "{}",
    '{"scaleUp":{"stabilizationWindowSeconds":1,"selectPolicy":"Max","policies":[{"type":"Pods","value":1,"periodSeconds":9}]}}',
  ),
  "autoscaling.alpha.kubernetes.io/conditions": '[{"type":"AbleToScale","status":"True"}]',
});

const AUTOSCALERS: Subject[] = [
  {
    apiVersion: "autoscaling/v1",
    kind: "HorizontalPodAutoscaler",
    body: record(
      { spec: record(SCALED, { targetCPUUtilizationPercentage: 50 }) },
      { metadata: { annotations: CARRIED } },
    ),
    updates: {
      "": { spec: { maxReplicas: 9 } },
      status: { status: { currentReplicas: 2, currentCPUUtilizationPercentage: 7 } },
    },
  },
  {
    apiVersion: "autoscaling/v2",
    kind: "HorizontalPodAutoscaler",
    weight: 2,
    body: {
      spec: record(SCALED, {
        behavior: some({ scaleUp: SCALING, scaleDown: SCALING }),
        metrics: several([
          { type: "Resource", resource: { name: one("cpu", "memory"), target: SHARE } },
          { type: "ContainerResource", containerResource: { name: "cpu", container: "app", target: SHARE } },
          { type: "Pods", pods: { metric: METRIC, target: AVERAGE } },
          {
            type: "Object",
            object: {
              describedObject: { apiVersion: "v1", kind: "Service", name: "web" },
              metric: METRIC,
              target: TOTAL,
            },
          },
          { type: "External", external: { metric: METRIC, target: TOTAL } },
        ]),
      }),
    },
    updates: { "": { spec: { maxReplicas: 9 } } },
  },
];

const RBAC = "rbac.authorization.k8s.io/v1";
const RULES = some({
  rules: several([record({ apiGroups: [""], resources: ["pods"], verbs: ["get"] }, { resourceNames: [] })]),
});
const BINDING = record(
  { roleRef: { kind: "ClusterRole", name: "view" } },
  {
    subjects: several([
      { kind: one("User", "Group"), name: "a" },
      { kind: "ServiceAccount", name: "a", namespace: "a" },
    ]),
  },
);

/** Their rules match nothing, so a stored one is never called. */
const WEBHOOKS = some({
  webhooks: [
    record(
      {
        name: "check.example.com",
        admissionReviewVersions: ["v1"],
        sideEffects: "None",
        clientConfig: { service: { name: "hook", namespace: "default" } },
      },
      {
        rules: [{ apiGroups: ["example.com"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["nothings"] }],
        failurePolicy: "Ignore",
      },
    ),
  ],
});

const DEMAND = record(
  { deviceClassName: "gpu" },
  { allocationMode: one("All", "ExactCount"), tolerations: [{ key: "a", value: "b" }] },
);
const DEVICES = some({
  devices: {
    requests: [one({ name: "a", exactly: DEMAND }, { name: "a", firstAvailable: [merged({ name: "b" }, DEMAND)] })],
  },
});
const QUEUING = { type: "Queue", queuing: some({ queues: 32, handSize: 2 }) };
const FLOW_CONTROL = "flowcontrol.apiserver.k8s.io/v1";

export const OTHER_KINDS: Subject[] = [
  ...CORE,
  ...AUTOSCALERS,
  { apiVersion: RBAC, kind: "Role", body: RULES },
  {
    apiVersion: RBAC,
    kind: "ClusterRole",
    body: merged(RULES, some({ aggregationRule: { clusterRoleSelectors: [SELECTOR] } })),
  },
  { apiVersion: RBAC, kind: "RoleBinding", body: BINDING },
  { apiVersion: RBAC, kind: "ClusterRoleBinding", body: BINDING },
  {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingWebhookConfiguration",
    body: WEBHOOKS,
    updates: { "": { webhooks: null } },
  },
  { apiVersion: "admissionregistration.k8s.io/v1", kind: "MutatingWebhookConfiguration", body: WEBHOOKS },
  {
    apiVersion: "scheduling.k8s.io/v1",
    kind: "PriorityClass",
    body: some({ value: 7, globalDefault: FLAG, preemptionPolicy: "Never" }),
    updates: { "": { description: "a" } },
  },
  {
    apiVersion: "node.k8s.io/v1",
    kind: "RuntimeClass",
    body: record(
      { handler: "runc" },
      { overhead: { podFixed: AMOUNTS }, scheduling: some({ nodeSelector: NODE_LABELS, tolerations: TOLERATIONS }) },
    ),
  },
  {
    apiVersion: "storage.k8s.io/v1",
    kind: "StorageClass",
    body: record(
      { provisioner: "example.com/disk" },
      { reclaimPolicy: "Retain", allowedTopologies: [{ matchLabelExpressions: [{ key: NODE_LABEL, values: ["a"] }] }] },
    ),
  },
  {
    apiVersion: "storage.k8s.io/v1",
    kind: "CSIDriver",
    body: {
      spec: some({ attachRequired: FLAG, nodeAllocatableUpdatePeriodSeconds: 60, tokenRequests: [{ audience: "a" }] }),
    },
    updates: { "": { spec: { requiresRepublish: true } } },
  },
  {
    apiVersion: "storage.k8s.io/v1",
    kind: "CSIStorageCapacity",
    body: record(
      { storageClassName: "fast" },
      { nodeTopology: one(NODE_TERM, { matchLabels: NODE_LABELS }), capacity: "1500u" },
    ),
  },
  {
    apiVersion: "storage.k8s.io/v1",
    kind: "VolumeAttributesClass",
    body: { driverName: "csi.example.com", parameters: { a: "b" } },
  },
  {
    apiVersion: "storage.k8s.io/v1",
    kind: "VolumeAttachment",
    body: record(
      { spec: { attacher: "a", nodeName: "a", source: { persistentVolumeName: "a" } } },
      { status: { attached: true } },
    ),
  },
  {
    apiVersion: "coordination.k8s.io/v1",
    kind: "Lease",
    body: some({ spec: some({ holderIdentity: "a", strategy: "OldestEmulationVersion" }) }),
    updates: { "": { spec: { holderIdentity: "b" } } },
  },
  { apiVersion: "apps/v1", kind: "ControllerRevision", body: { revision: 1, data: { a: [] } } },
  {
    apiVersion: FLOW_CONTROL,
    kind: "FlowSchema",
    body: { spec: record({ priorityLevelConfiguration: { name: "catch-all" } }, { matchingPrecedence: 9000 }) },
    updates: { "": { spec: { matchingPrecedence: 9001 } } },
  },
  {
    apiVersion: FLOW_CONTROL,
    kind: "PriorityLevelConfiguration",
    body: {
      spec: {
        type: "Limited",
        limited: record({ limitResponse: one({ type: "Reject" }, QUEUING) }, { nominalConcurrencyShares: 5 }),
      },
    },
  },
  { apiVersion: "resource.k8s.io/v1", kind: "ResourceClaim", body: { spec: DEVICES } },
  { apiVersion: "resource.k8s.io/v1", kind: "ResourceClaimTemplate", body: { spec: { spec: DEVICES } } },
  {
    apiVersion: "resource.k8s.io/v1",
    kind: "DeviceClass",
    body: { spec: some({ extendedResourceName: "example.com/gpu" }) },
  },
  {
    apiVersion: "resource.k8s.io/v1",
    kind: "ResourceSlice",
    body: {
      spec: {
        driver: "gpu.example.com",
        nodeName: "a",
        pool: { name: "a", generation: 1, resourceSliceCount: 1 },
        devices: [
          record(
            { name: "a" },
            { taints: [{ key: "a", effect: "NoSchedule" }], bindsToNode: true, allowMultipleAllocations: true },
          ),
        ],
      },
    },
  },
];
