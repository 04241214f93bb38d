import type { JsonObject } from "../../../src/api/json.js";
import type { Manifest } from "../../../src/api/manifest.js";

/** Each bound is on one resource, since the server lists the faults of several in no fixed order. */
const LIMITS: Record<string, JsonObject[]> = {
  defaulted: [{ type: "Container", default: { cpu: "500m", memory: "2Gi" }, defaultRequest: { cpu: "100m" } }],
  bounded: [
    { type: "Container", min: { cpu: "100m" }, max: { memory: "1Gi" } },
    { type: "PersistentVolumeClaim", min: { storage: "1Gi" }, max: { storage: "10Gi" } },
  ],
  summed: [{ type: "Pod", min: { cpu: "100m" }, max: { memory: "1200Mi" } }],
  proportioned: [{ type: "Container", maxLimitRequestRatio: { cpu: "2500m" } }],
};

export const NAMESPACES: string[] = ["plain", "plain", "plain", "plain", ...Object.keys(LIMITS)];

function manifest(
  apiVersion: string,
  kind: string,
  name: string,
  body: JsonObject = {},
  metadata: JsonObject = {},
): Manifest {
  return { apiVersion, kind, metadata: { name, ...metadata }, ...body };
}

function namespaceAndContents(namespace: string): Manifest[] {
  const limits = LIMITS[namespace];
  const strict = { namespace, annotations: { "kubernetes.io/enforce-mountable-secrets": "true" } };
  return [
    manifest("v1", "Namespace", namespace),
    manifest("v1", "ServiceAccount", "puller", { imagePullSecrets: [{ name: "registry" }] }, { namespace }),
    manifest("v1", "ServiceAccount", "quiet", { automountServiceAccountToken: false }, { namespace }),
    manifest("v1", "ServiceAccount", "strict", { secrets: [{ name: "credentials" }] }, strict),
    ...(limits ? [manifest("v1", "LimitRange", "limits", { spec: { limits } }, { namespace })] : []),
  ];
}

const isDefault = (group: string): JsonObject => ({
  annotations: { [`${group}.kubernetes.io/is-default-class`]: "true" },
});

/** What the built-in plugins read. */
export const CLUSTER: Manifest[] = [
  ...[...new Set(NAMESPACES)].flatMap(namespaceAndContents),
  manifest("scheduling.k8s.io/v1", "PriorityClass", "normal", { value: 100, globalDefault: true }),
  manifest("scheduling.k8s.io/v1", "PriorityClass", "patient", { value: 500, preemptionPolicy: "Never" }),
  manifest("node.k8s.io/v1", "RuntimeClass", "plain", { handler: "runc" }),
  manifest("node.k8s.io/v1", "RuntimeClass", "kata", {
    handler: "kata",
    overhead: { podFixed: { cpu: "0.25" } },
    scheduling: {
      nodeSelector: { pool: "a" },
      tolerations: [
        { key: "kata", operator: "Equal", value: "yes" },
        { key: "node.kubernetes.io/not-ready", operator: "Exists", effect: "NoExecute", tolerationSeconds: 60 },
      ],
    },
  }),
  manifest(
    "storage.k8s.io/v1",
    "StorageClass",
    "fast",
    { provisioner: "example.com/disk", allowVolumeExpansion: true },
    isDefault("storageclass"),
  ),
  manifest("storage.k8s.io/v1", "StorageClass", "fixed", { provisioner: "example.com/disk" }),
  manifest(
    "networking.k8s.io/v1",
    "IngressClass",
    "proxy",
    { spec: { controller: "example.com/proxy" } },
    isDefault("ingressclass"),
  ),
];

const ANY = { rule: "RunAsAny" };

/** 1.24 runs with PodSecurityPolicy on, and so admits no Pod without one. */
export const ANYTHING_GOES: Manifest = manifest(
  "policy/v1beta1",
  "PodSecurityPolicy",
  "anything",
  {
    spec: {
      privileged: true,
      hostNetwork: true,
      hostPorts: [
        {
          min: 0,
          max: 65535,
        },
      ],
      volumes: ["*"],
      runAsUser: ANY,
      seLinux: ANY,
      supplementalGroups: ANY,
      fsGroup: ANY,
    },
  },
  { annotations: { "seccomp.security.alpha.kubernetes.io/allowedProfileNames": "*" } },
);

const printedSize = (value: string): string => `size('%s'.format([${value}]))`;

/**
 * A policy that warns with the size of what it sees, which differs from the reply. Sizes stay the same when a uid, a
 * time or a generated name does not.
 */
export function witness(name: string, rule: JsonObject, matchPolicy: string): Manifest[] {
  const sizes = {
    status: printedSize("object.?status.orValue('')"),
    content: `object.filter(k, !(k in ['metadata', 'status'])).map(k, ${printedSize("object[k]")}).sum()`,
    metadata: `object.metadata.filter(k, k != 'managedFields').map(k, ${printedSize("object.metadata[k]")}).sum()`,
  };
  const validations = Object.entries(sizes).map(([part, size]) => ({
    expression: "false",
    messageExpression: `'${part} ' + string(${size})`,
  }));
  const matchConstraints = { matchPolicy, resourceRules: [{ operations: ["CREATE", "UPDATE"], ...rule }] };
  const apiVersion = "admissionregistration.k8s.io/v1";
  return [
    manifest(apiVersion, "ValidatingAdmissionPolicy", name, { spec: { matchConstraints, validations } }),
    manifest(apiVersion, "ValidatingAdmissionPolicyBinding", name, {
      spec: { policyName: name, validationActions: ["Warn"] },
    }),
  ];
}
