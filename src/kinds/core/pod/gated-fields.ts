import type { Container, PodAffinityTerm, PodSpec, VolumeProjection } from "../../../api/generated/built-in.js";
import { containersOf } from "../../../api/pod.js";
import type { Release } from "../../../releases/release.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import { usesRestartRules } from "./validate/restart-policy.js";

export function podAffinityTermsOf({ affinity }: PodSpec): PodAffinityTerm[] {
  return [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap((rules) => [
    ...(rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...(rules?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map((weighted) => weighted.podAffinityTerm),
  ]);
}

const itself = (spec: PodSpec): PodSpec[] => [spec];
const securityContext = (spec: PodSpec): PodSpec["securityContext"][] => [spec.securityContext];
const projections = (spec: PodSpec): VolumeProjection[] =>
  (spec.volumes ?? []).flatMap((volume) => volume.projected?.sources ?? []);
const inContainers =
  <T>(parts: (container: Container) => T[]) =>
  (spec: PodSpec): T[] =>
    containersOf(spec).flatMap(parts);

const FIELDS: readonly GatedField<PodSpec>[] = [
  gated(
    "ProbeTerminationGracePeriod",
    "terminationGracePeriodSeconds",
    inContainers((each) => [each.livenessProbe, each.readinessProbe, each.startupProbe]),
  ),
  gated("MinDomainsInPodTopologySpread", "minDomains", (spec) => spec.topologySpreadConstraints ?? []),
  gated("MatchLabelKeysInPodAffinity", "matchLabelKeys", podAffinityTermsOf),
  gated("MatchLabelKeysInPodAffinity", "mismatchLabelKeys", podAffinityTermsOf),
  gated(
    "RecursiveReadOnlyMounts",
    "recursiveReadOnly",
    inContainers((each) => each.volumeMounts ?? []),
  ),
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
  gated("EnvFiles", "fileKeyRef", (spec) => containersOf(spec).flatMap(({ env = [] }) => env.map((v) => v.valueFrom))),
  gated("HostnameOverride", "hostnameOverride", itself),
  gated("PodCertificateRequest", "podCertificate", projections),
];

/** Takes out of a Pod or a template whatever the release's default feature gates do not allow. */
export function dropGatedPodFields(spec: PodSpec, stored: PodSpec | undefined, release: Release): void {
  dropGated(FIELDS, spec, stored, release);
  if (!release.has("ProcMountType") && !uses(stored, hasOwnProcMount)) resetProcMounts(spec);
  if (!release.has("ContainerStopSignals") && !uses(stored, hasStopSignal)) dropStopSignals(spec);
  // Until 1.34 the server refuses it, and from then on drops it with the rules that it belongs to.
  if (release.has("container-restart-policy-dropped")) dropRestartRules(spec, stored, release);
  if (!release.has("ImageVolume") && !stored?.volumes?.some((volume) => volume.image)) dropImageVolumes(spec);
}

const uses = (spec: PodSpec | undefined, test: (container: Container) => boolean): boolean =>
  spec !== undefined && containersOf(spec).some(test);
const hasOwnProcMount = (container: Container): boolean =>
  (container.securityContext?.procMount ?? "Default") !== "Default";
const hasStopSignal = (container: Container): boolean => container.lifecycle?.stopSignal !== undefined;

function dropRestartRules(spec: PodSpec, stored: PodSpec | undefined, release: Release): void {
  if (release.has("ContainerRestartRules") || (stored && usesRestartRules(stored))) return;
  for (const container of containersOf(spec)) {
    if (container.restartPolicyRules) delete container.restartPolicyRules;
    if (container.restartPolicy === undefined) continue;
    if (container.restartPolicy !== "Always" || !spec.initContainers?.includes(container))
      delete container.restartPolicy;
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
  if (!spec.volumes?.some((volume) => volume.image)) return;
  const names = new Set(spec.volumes.filter((volume) => volume.image).map((volume) => volume.name));
  spec.volumes = spec.volumes.filter((volume) => !volume.image);
  if (spec.volumes.length === 0) delete spec.volumes;
  for (const container of containersOf(spec)) {
    container.volumeMounts = container.volumeMounts?.filter((mount) => !names.has(mount.name));
    if (!container.volumeMounts?.length) delete container.volumeMounts;
  }
}
