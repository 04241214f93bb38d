import type { Container, PodAffinityTerm, PodSpec, VolumeProjection } from "../../../api/generated/built-in.js";
import { containersOf } from "../../../api/pod.js";
import type { Gate } from "../../../releases/release.js";
import { dropGated, gated, type GatedField, type Gating } from "../../shared/gates.js";

export function podAffinityTermsOf({ affinity }: PodSpec): PodAffinityTerm[] {
  return [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap((rules) => [
    ...(rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...(rules?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map((weighted) => weighted.podAffinityTerm),
  ]);
}

/** As `flatMap`, which V8 runs many times more slowly. Every Pod and template comes through here for each gate that is off. */
function partsOf<T, Part>(items: readonly T[] | undefined, parts: (item: T) => readonly Part[] | undefined): Part[] {
  const all: Part[] = [];
  for (const item of items ?? []) for (const part of parts(item) ?? []) all.push(part);
  return all;
}

const itself = (spec: PodSpec): PodSpec[] => [spec];
const securityContext = (spec: PodSpec): PodSpec["securityContext"][] => [spec.securityContext];
const projections = (spec: PodSpec): VolumeProjection[] => partsOf(spec.volumes, (volume) => volume.projected?.sources);
const inContainers =
  <T>(parts: (container: Container) => T[] | undefined) =>
  (spec: PodSpec): T[] =>
    partsOf(containersOf(spec), parts);
const spreads = (spec: PodSpec) => spec.topologySpreadConstraints ?? [];
const mounts = inContainers((each) => each.volumeMounts);
const probes = inContainers((each) => [each.livenessProbe, each.readinessProbe, each.startupProbe]);
const hooks = inContainers(({ lifecycle }) => lifecycle && [lifecycle.postStart, lifecycle.preStop]);
const valueSources = inContainers(({ env }) => env?.map(({ valueFrom }) => valueFrom));
const fileVolumes = ({ volumes }: PodSpec) =>
  partsOf(volumes, (each) => [each.secret, each.configMap, each.downwardAPI, each.projected]);
const files = (spec: PodSpec) => [
  ...partsOf([...(spec.volumes ?? []), ...projections(spec)], ({ secret, configMap, downwardAPI }) =>
    partsOf([secret, configMap, downwardAPI], (source): { user?: number }[] | undefined => source?.items),
  ),
  ...partsOf(projections(spec), (each) => [each.serviceAccountToken, each.clusterTrustBundle, each.podCertificate]),
];

const FIELDS: readonly GatedField<PodSpec>[] = [
  gated("ProbeTerminationGracePeriod", "terminationGracePeriodSeconds", probes),
  gated("MinDomainsInPodTopologySpread", "minDomains", spreads),
  gated("MatchLabelKeysInPodAffinity", "matchLabelKeys", podAffinityTermsOf),
  gated("MatchLabelKeysInPodAffinity", "mismatchLabelKeys", podAffinityTermsOf),
  gated("RecursiveReadOnlyMounts", "recursiveReadOnly", mounts),
  gated("InPlacePodVerticalScaling", "resizePolicy", containersOf),
  gated("SELinuxChangePolicy", "seLinuxChangePolicy", securityContext),
  gated("SupplementalGroupsPolicy", "supplementalGroupsPolicy", securityContext),
  gated("UserNamespacesSupport", "hostUsers", itself),
  gated("DynamicResourceAllocation", "resourceClaims", itself),
  gated(
    "DynamicResourceAllocation",
    "claims",
    inContainers((each) => [each.resources]),
  ),
  gated("PodLevelResources", "resources", itself),
  gated("ClusterTrustBundleProjection", "clusterTrustBundle", projections),
  gated("EnvFiles", "fileKeyRef", valueSources),
  gated("HostnameOverride", "hostnameOverride", itself),
  gated("PodCertificateRequest", "podCertificate", projections),
  gated("PodSchedulingReadiness", "schedulingGates", itself),
  gated("NodeInclusionPolicyInPodTopologySpread", "nodeAffinityPolicy", spreads),
  gated("NodeInclusionPolicyInPodTopologySpread", "nodeTaintsPolicy", spreads),
  gated("MatchLabelKeysInPodTopologySpread", "matchLabelKeys", spreads),
  gated("SidecarContainers", "restartPolicy", (spec) => spec.initContainers ?? []),
  gated("PodLifecycleSleepAction", "sleep", hooks),
  gated("GenericWorkload", "workloadRef", itself),
  gated("GenericWorkload", "schedulingGroup", itself),
  gated("EvictionRequestAPI", "evictionResponders", itself),
  gated("EmptyDirVolumeMode", "mode", ({ volumes = [] }) => volumes.map(({ emptyDir }) => emptyDir)),
  gated("VolumeBindMountOptions", "bindMountOptions", mounts),
  gated("H2CContainerProbe", "protocol", (spec) => [...probes(spec), ...hooks(spec)].map((each) => each?.httpGet)),
  gated("GRPCContainerProbeTLS", "mode", (spec) => probes(spec).map((each) => each?.grpc)),
  gated("AtomicWriteVolumeUserFields", "defaultUser", fileVolumes),
  gated("AtomicWriteVolumeUserFields", "user", files),
];

/** Takes out of a Pod or a template whatever the cluster's feature gates do not allow. */
export function dropGatedPodFields(spec: PodSpec, stored: PodSpec | undefined, gating: Gating): void {
  const { release } = gating;
  function dropAll(gate: Gate, what: string, isUsed: (spec: PodSpec) => boolean, drop: (spec: PodSpec) => void): void {
    if (release.has(gate) || !isUsed(spec) || (stored && isUsed(stored))) return;
    drop(spec);
    gating.dropped?.(gate, what);
  }
  dropGated(FIELDS, spec, stored, gating);
  dropAll("ProcMountType", "procMount", (each) => containersOf(each).some(hasOwnProcMount), resetProcMounts);
  dropAll("ContainerStopSignals", "stopSignal", (each) => containersOf(each).some(hasStopSignal), dropStopSignals);
  // Until 1.34 the server refuses it, and from then on drops it with the rules that it belongs to.
  if (release.has("container-restart-policy-dropped")) {
    dropAll("ContainerRestartRules", "a container's restartPolicy and its rules", hasRestartRules, dropRestartRules);
  }
  dropAll("ImageVolume", "image volumes and their mounts", hasImageVolume, dropImageVolumes);
}

const isSidecar = (spec: PodSpec, container: Container): boolean =>
  container.restartPolicy === "Always" && spec.initContainers?.includes(container) === true;
const hasRestartRules = (spec: PodSpec): boolean =>
  containersOf(spec).some(
    (each) => each.restartPolicyRules || (each.restartPolicy !== undefined && !isSidecar(spec, each)),
  );
const hasImageVolume = ({ volumes = [] }: PodSpec): boolean => volumes.some(({ image }) => image);
const hasOwnProcMount = (container: Container): boolean =>
  (container.securityContext?.procMount ?? "Default") !== "Default";
const hasStopSignal = (container: Container): boolean => container.lifecycle?.stopSignal !== undefined;

function dropRestartRules(spec: PodSpec): void {
  for (const container of containersOf(spec)) {
    delete container.restartPolicyRules;
    if (!isSidecar(spec, container)) delete container.restartPolicy;
  }
}

function resetProcMounts(spec: PodSpec): void {
  for (const { securityContext } of containersOf(spec)) {
    if (securityContext?.procMount !== undefined) securityContext.procMount = "Default";
  }
}

function dropStopSignals(spec: PodSpec): void {
  for (const container of containersOf(spec).filter(hasStopSignal)) {
    delete container.lifecycle?.stopSignal;
    if (!container.lifecycle?.postStart && !container.lifecycle?.preStop) delete container.lifecycle;
  }
}

/** An image volume goes as a whole, and its mounts with it. */
function dropImageVolumes(spec: PodSpec): void {
  const names = new Set(spec.volumes?.filter((volume) => volume.image).map((volume) => volume.name));
  spec.volumes = spec.volumes?.filter((volume) => !volume.image);
  if (!spec.volumes?.length) delete spec.volumes;
  for (const container of containersOf(spec)) {
    container.volumeMounts = container.volumeMounts?.filter((mount) => !names.has(mount.name));
    if (!container.volumeMounts?.length) delete container.volumeMounts;
  }
}
