// When each API version came and went, in minor releases. A built-in kind that is not here is in every release.
import { groupOf, versionOf } from "../api/manifest.js";
import type { Release } from "./release.js";

export interface Lifecycle {
  readonly apiVersion: string;
  readonly kinds: readonly string[];
  readonly since: number;
  readonly deprecated?: number;
  /** The first release without it. */
  readonly removed?: number;
  /** The API version to move to. */
  readonly successor?: string;
  /** What to do where there is none. */
  readonly advice?: string;
  /** The server's deprecation warning does not name the successor. */
  readonly warnsWithoutSuccessor?: true;
  /** The feature gate of a version that is off by default. */
  readonly gate?: string;
  /** The version whose schema it has, where no observed release serves it. */
  readonly like?: string;
}

type Row = Omit<Lifecycle, "apiVersion" | "kinds">;

const row = (apiVersion: string, kinds: string, facts: Row): Lifecycle => ({
  apiVersion,
  kinds: kinds.split(" "),
  ...facts,
});

/** A version of the same group as its successor, on by default while it lasted. */
function retired(successor: string, version: string, kinds: string, span: number[], more?: Partial<Row>): Lifecycle {
  const [since = 0, deprecated, removed] = span;
  return row(`${groupOf(successor)}/${version}`, kinds, { since, deprecated, removed, successor, ...more });
}

/** An alpha or beta version that has to be turned on. */
function gated(apiVersion: string, kinds: string, gate: string, span: number[], successor?: string): Lifecycle {
  const [since = 0, deprecated, removed] = span;
  const next = successor && `${groupOf(apiVersion)}/${successor}`;
  return row(apiVersion, kinds, { since, deprecated, removed, gate, successor: next, warnsWithoutSuccessor: true });
}

const ADMISSION = "admissionregistration.k8s.io";
const FLOW = "flowcontrol.apiserver.k8s.io";
const VALIDATING = "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding";
const MUTATING = "MutatingAdmissionPolicy MutatingAdmissionPolicyBinding";
const FLOW_KINDS = "FlowSchema PriorityLevelConfiguration";
const RBAC_KINDS = "Role ClusterRole RoleBinding ClusterRoleBinding";
const REVIEWS = "SubjectAccessReview LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview";
const DEVICES = "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice";
const DRA = "DynamicResourceAllocation";
const POD_SECURITY = "use Pod Security Admission or a ValidatingAdmissionPolicy";
const QUIET = { warnsWithoutSuccessor: true } as const;

const policyVersions = (): Lifecycle[] => [
  gated(`${ADMISSION}/v1alpha1`, VALIDATING, "ValidatingAdmissionPolicy", [26, 32, 32], "v1"),
  gated(`${ADMISSION}/v1beta1`, VALIDATING, "ValidatingAdmissionPolicy", [28, 31, 34], "v1"),
  row(`${ADMISSION}/v1`, VALIDATING, { since: 30 }),
  gated(`${ADMISSION}/v1alpha1`, MUTATING, "MutatingAdmissionPolicy", [32, 35, 38], "v1"),
  retired(`${ADMISSION}/v1`, "v1beta1", MUTATING, [34, 37, 40], { gate: "MutatingAdmissionPolicy" }),
  row(`${ADMISSION}/v1`, MUTATING, { since: 36 }),
  retired("policy/v1", "v1beta1", "PodDisruptionBudget", [5, 21, 25]),
  row("policy/v1beta1", "PodSecurityPolicy", { since: 10, deprecated: 21, removed: 25, advice: POD_SECURITY }),
];

const formerlyDefault = (): Lifecycle[] => [
  row("extensions/v1beta1", "Deployment DaemonSet ReplicaSet", { since: 2, removed: 16, successor: "apps/v1" }),
  row("extensions/v1beta1", "NetworkPolicy", { since: 3, removed: 16, successor: "networking.k8s.io/v1" }),
  row("extensions/v1beta1", "Ingress", { since: 1, removed: 22, successor: "networking.k8s.io/v1" }),
  row("extensions/v1beta1", "PodSecurityPolicy", {
    since: 2,
    removed: 16,
    successor: "policy/v1beta1",
    advice: POD_SECURITY,
  }),
  retired("apps/v1", "v1beta1", "Deployment StatefulSet ControllerRevision", [5, 8, 16]),
  retired("apps/v1", "v1beta2", "Deployment StatefulSet DaemonSet ReplicaSet ControllerRevision", [8, 9, 16]),
  retired(`${ADMISSION}/v1`, "v1beta1", "MutatingWebhookConfiguration ValidatingWebhookConfiguration", [9, 16, 22]),
  retired("apiextensions.k8s.io/v1", "v1beta1", "CustomResourceDefinition", [7, 16, 22]),
  retired("apiregistration.k8s.io/v1", "v1beta1", "APIService", [7, 19, 22]),
  retired("authentication.k8s.io/v1", "v1beta1", "TokenReview", [4, 19, 22]),
  retired("authorization.k8s.io/v1", "v1beta1", REVIEWS, [2, 19, 22]),
  retired("certificates.k8s.io/v1", "v1beta1", "CertificateSigningRequest", [12, 19, 22]),
  retired("coordination.k8s.io/v1", "v1beta1", "Lease", [12, 19, 22]),
  retired("networking.k8s.io/v1", "v1beta1", "Ingress IngressClass", [14, 19, 22]),
  retired("rbac.authorization.k8s.io/v1", "v1beta1", RBAC_KINDS, [6, 17, 22]),
  retired("scheduling.k8s.io/v1", "v1beta1", "PriorityClass", [11, 14, 22]),
  retired("storage.k8s.io/v1", "v1beta1", "StorageClass CSIDriver CSINode VolumeAttachment", [4, 19, 22]),
  retired("autoscaling/v2", "v2beta1", "HorizontalPodAutoscaler", [8, 22, 25]),
  retired("autoscaling/v2", "v2beta2", "HorizontalPodAutoscaler", [12, 23, 26]),
  retired("batch/v1", "v1beta1", "CronJob", [8, 21, 25]),
  retired("discovery.k8s.io/v1", "v1beta1", "EndpointSlice", [16, 21, 25]),
  retired("events.k8s.io/v1", "v1beta1", "Event", [8, 22, 25], QUIET),
  retired("node.k8s.io/v1", "v1beta1", "RuntimeClass", [13, 22, 25], QUIET),
  retired("storage.k8s.io/v1", "v1beta1", "CSIStorageCapacity", [21, 24, 27]),
  row(`${FLOW}/v1beta1`, FLOW_KINDS, { since: 20, deprecated: 23, removed: 26, successor: `${FLOW}/v1beta2` }),
  row(`${FLOW}/v1beta2`, FLOW_KINDS, { since: 23, deprecated: 26, removed: 29, successor: `${FLOW}/v1beta3` }),
  retired(`${FLOW}/v1`, "v1beta3", FLOW_KINDS, [26, 29, 32]),
];

const stable = (): Lifecycle[] => [
  row("v1", "ComponentStatus", { since: 0, deprecated: 19 }),
  row("v1", "Endpoints", { since: 0, deprecated: 33, advice: "use discovery.k8s.io/v1 EndpointSlice" }),
  // The eviction subresource still takes the old version.
  row("policy/v1beta1", "Eviction", { since: 5, like: "policy/v1" }),
  row("authentication.k8s.io/v1", "SelfSubjectReview", { since: 28 }),
  row(`${FLOW}/v1`, FLOW_KINDS, { since: 29 }),
  row("networking.k8s.io/v1", "IPAddress ServiceCIDR", { since: 33 }),
  row("resource.k8s.io/v1", DEVICES, { since: 34 }),
  row("storage.k8s.io/v1", "VolumeAttributesClass", { since: 34 }),
  row("certificates.k8s.io/v1", "ClusterTrustBundle PodCertificateRequest", { since: 37 }),
  row("resource.k8s.io/v1", "DeviceTaintRule", { since: 37 }),
  row("storagemigration.k8s.io/v1", "StorageVersionMigration", { since: 37 }),
];

const offByDefault = (): Lifecycle[] => [
  gated("authentication.k8s.io/v1alpha1", "SelfSubjectReview", "APISelfSubjectReview", [26, 29, 32], "v1"),
  gated("authentication.k8s.io/v1beta1", "SelfSubjectReview", "APISelfSubjectReview", [27, 30, 33], "v1"),
  gated("certificates.k8s.io/v1alpha1", "ClusterTrustBundle", "ClusterTrustBundle", [27, 34, 37], "v1beta1"),
  retired("certificates.k8s.io/v1", "v1beta1", "ClusterTrustBundle", [33, 37, 40], { gate: "ClusterTrustBundle" }),
  gated("certificates.k8s.io/v1alpha1", "PodCertificateRequest", "PodCertificateRequest", [34, 35, 35], "v1beta1"),
  retired("certificates.k8s.io/v1", "v1beta1", "PodCertificateRequest", [35, 37, 40], {
    gate: "PodCertificateRequest",
  }),
  gated("coordination.k8s.io/v1alpha1", "LeaseCandidate", "CoordinatedLeaderElection", [31, 32, 32], "v1alpha2"),
  gated("coordination.k8s.io/v1alpha2", "LeaseCandidate", "CoordinatedLeaderElection", [32, 35, 38], "v1beta1"),
  gated("coordination.k8s.io/v1beta1", "LeaseCandidate", "CoordinatedLeaderElection", [33, 36, 39]),
  gated("internal.apiserver.k8s.io/v1alpha1", "StorageVersion", "StorageVersionAPI", [20]),
  gated("lifecycle.k8s.io/v1alpha1", "Eviction EvictionRequest", "EvictionRequestAPI", [37, 40, 43]),
  gated("networking.k8s.io/v1alpha1", "ClusterCIDR", "MultiCIDRRangeAllocator", [25, 28, 29]),
  gated("networking.k8s.io/v1alpha1", "IPAddress", "MultiCIDRServiceAllocator", [27, 30, 31], "v1beta1"),
  gated("networking.k8s.io/v1alpha1", "ServiceCIDR", "MultiCIDRServiceAllocator", [29, 30, 31], "v1beta1"),
  gated("networking.k8s.io/v1beta1", "IPAddress ServiceCIDR", "MultiCIDRServiceAllocator", [31, 34, 37], "v1"),
  gated("resource.k8s.io/v1alpha1", "ResourceClaim ResourceClaimTemplate", DRA, [26, 27, 27], "v1alpha2"),
  gated("resource.k8s.io/v1alpha1", "ResourceClass PodScheduling", DRA, [26, 27, 27]),
  gated("resource.k8s.io/v1alpha2", "ResourceClaim ResourceClaimTemplate", DRA, [27, 31, 31], "v1alpha3"),
  gated("resource.k8s.io/v1alpha2", "ResourceClass PodSchedulingContext", DRA, [27, 31, 31]),
  gated("resource.k8s.io/v1alpha2", "ResourceSlice ResourceClaimParameters ResourceClassParameters", DRA, [30, 31, 31]),
  gated("resource.k8s.io/v1alpha3", "PodSchedulingContext", DRA, [31, 32, 32]),
  gated("resource.k8s.io/v1alpha3", DEVICES, DRA, [31, 34, 34], "v1"),
  gated("resource.k8s.io/v1alpha3", "DeviceTaintRule", "DRADeviceTaints", [33, 36, 39], "v1beta2"),
  gated("resource.k8s.io/v1beta2", "DeviceTaintRule", "DRADeviceTaintRules", [36, 39, 42], "v1"),
  gated("resource.k8s.io/v1alpha3", "ResourcePoolStatusRequest", "DRAResourcePoolStatus", [36, 39, 42]),
  gated("resource.k8s.io/v1beta1", DEVICES, DRA, [32, 35, 38], "v1"),
  gated("resource.k8s.io/v1beta2", DEVICES, DRA, [33, 36, 39], "v1"),
  gated("scheduling.k8s.io/v1alpha1", "Workload", "GenericWorkload", [35, 36, 36], "v1alpha2"),
  gated("scheduling.k8s.io/v1alpha2", "Workload PodGroup", "GenericWorkload", [36, 37, 37], "v1beta1"),
  gated("scheduling.k8s.io/v1alpha3", "Workload PodGroup", "GenericWorkload", [37], "v1beta1"),
  gated("scheduling.k8s.io/v1alpha3", "CompositePodGroup", "CompositePodGroup", [37]),
  gated("scheduling.k8s.io/v1beta1", "Workload PodGroup", "GenericWorkload", [37, 40, 43]),
  retired("storage.k8s.io/v1", "v1alpha1", "VolumeAttributesClass", [29, 32, 35], { gate: "VolumeAttributesClass" }),
  retired("storage.k8s.io/v1", "v1beta1", "VolumeAttributesClass", [31, 34, 37], { gate: "VolumeAttributesClass" }),
  gated(
    "storagemigration.k8s.io/v1alpha1",
    "StorageVersionMigration",
    "StorageVersionMigrator",
    [30, 33, 35],
    "v1beta1",
  ),
  retired("storagemigration.k8s.io/v1", "v1beta1", "StorageVersionMigration", [35, 37, 40], {
    gate: "StorageVersionMigrator",
  }),
];

let table: readonly Lifecycle[] | undefined;

export function lifecycles(): readonly Lifecycle[] {
  table ??= [...policyVersions(), ...formerlyDefault(), ...stable(), ...offByDefault()];
  return table;
}

export function lifecycleOf(apiVersion: string, kind: string): Lifecycle | undefined {
  return lifecycles().find((each) => each.apiVersion === apiVersion && each.kinds.includes(kind));
}

export function isServedIn({ since, removed = Infinity }: Lifecycle, { minor }: Release): boolean {
  return minor >= since && minor < removed;
}

/** Why a release does not serve it. */
export function absenceOf({ since, removed }: Lifecycle, { minor }: Release): string {
  return minor < since ? `it arrives in Kubernetes 1.${since}` : `it was removed in Kubernetes 1.${removed}`;
}

/** One of the kinds that kadmit is about, in a version that it has a schema for. */
export function isPolicyVersion(apiVersion: string, kind: string): boolean {
  return policyVersions().some((each) => each.apiVersion === apiVersion && each.kinds.includes(kind));
}

/** The warning as the server builds it. */
export function deprecationWarning(lifecycle: Lifecycle, kind: string, { minor }: Release): string | undefined {
  const { apiVersion, deprecated = Infinity, removed, successor, advice } = lifecycle;
  if (minor < deprecated || deprecated === removed) return undefined;
  const opening = `${apiVersion} ${kind} is deprecated in v1.${deprecated}+`;
  if (removed === undefined) return advice ? `${opening}; ${advice}` : opening;
  const use = successor && !lifecycle.warnsWithoutSuccessor ? `; use ${successor} ${kind}` : "";
  return `${opening}, unavailable in v1.${removed}+${use}`;
}

/** The API server flags that turn on a version that is off by default. */
export function flagsFor({ apiVersion, gate }: Lifecycle): string | undefined {
  return gate && `--feature-gates=${gate}=true --runtime-config=${apiVersion}=true`;
}

/** Kubernetes' order of versions: stable before beta before alpha, and the higher number first. */
export function compareVersions(left: string, right: string): number {
  const rank = (apiVersion: string): number => {
    const [, major, level, step] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(versionOf(apiVersion)) ?? [];
    const stability = level === undefined ? 3 : level === "beta" ? 2 : 1;
    return major === undefined ? 0 : stability * 1e6 + Number(major) * 1e3 + Number(step ?? 0);
  };
  return rank(right) - rank(left);
}
