/** The release that turned each feature gate on by default. Until then its fields decode, and are then dropped. */
const ON_SINCE = {
  CronJobTimeZone: 25,
  ProbeTerminationGracePeriod: 25,
  MinDomainsInPodTopologySpread: 27,
  StatefulSetAutoDeletePVC: 27,
  CustomResourceFieldSelectors: 31,
  JobSuccessPolicy: 31,
  MatchLabelKeysInPodAffinity: 31,
  RecursiveReadOnlyMounts: 31,
  ServiceTrafficDistribution: 31,
  JobManagedBy: 32,
  InPlacePodVerticalScaling: 33,
  ProcMountType: 33,
  SELinuxChangePolicy: 33,
  SupplementalGroupsPolicy: 33,
  UserNamespacesSupport: 33,
  DRAAdminAccess: 34,
  DRAPrioritizedList: 34,
  DynamicResourceAllocation: 34,
  PodLevelResources: 34,
  PreferSameTrafficDistribution: 34,
  VolumeAttributesClass: 34,
  ClusterTrustBundleProjection: "never",
  ContainerRestartRules: "never",
  ContainerStopSignals: "never",
  CoordinatedLeaderElection: "never",
  CrossNamespaceVolumeDataSource: "never",
  DRAConsumableCapacity: "never",
  DRADeviceBindingConditions: "never",
  DRADeviceTaints: "never",
  DRAExtendedResource: "never",
  DRAPartitionableDevices: "never",
  EnvFiles: "never",
  HPAConfigurableTolerance: "never",
  HostnameOverride: "never",
  ImageVolume: "never",
  MaxUnavailableStatefulSet: "never",
  MutableCSINodeAllocatableCount: "never",
  PodCertificateRequest: "never",
} as const;

type Gate = keyof typeof ON_SINCE;

export function isOn(gate: Gate, minor: number): boolean {
  const since = ON_SINCE[gate];
  return since !== "never" && minor >= since;
}

/** A field behind a feature gate, and the way to the structs that have it. */
export interface GatedField<T> {
  readonly gate: Gate;
  readonly field: string;
  readonly holders: (root: T) => readonly (Record<string, unknown> | undefined)[];
}

export function gated<T, Holder extends Record<string, unknown>>(
  gate: Gate,
  field: keyof Holder & string,
  holders: (root: T) => readonly (Holder | undefined)[],
): GatedField<T> {
  return { gate, field, holders };
}

/** Drops each field whose gate is off, unless the stored object already uses it. */
export function dropGated<T>(fields: readonly GatedField<T>[], root: T, stored: T | undefined, minor: number): void {
  for (const { gate, field, holders } of fields) {
    if (isOn(gate, minor) || (stored && holders(stored).some((holder) => holder?.[field] !== undefined))) continue;
    for (const holder of holders(root)) if (holder?.[field] !== undefined) delete holder[field];
  }
}
