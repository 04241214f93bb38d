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
  ClusterTrustBundleProjection: Infinity,
  ContainerRestartRules: Infinity,
  ContainerStopSignals: Infinity,
  CoordinatedLeaderElection: Infinity,
  CrossNamespaceVolumeDataSource: Infinity,
  DRAConsumableCapacity: Infinity,
  DRADeviceBindingConditions: Infinity,
  DRADeviceTaints: Infinity,
  DRAExtendedResource: Infinity,
  DRAPartitionableDevices: Infinity,
  EnvFiles: Infinity,
  HPAConfigurableTolerance: Infinity,
  HostnameOverride: Infinity,
  ImageVolume: Infinity,
  MaxUnavailableStatefulSet: Infinity,
  MutableCSINodeAllocatableCount: Infinity,
  PodCertificateRequest: Infinity,
};

type Gate = keyof typeof ON_SINCE;

export function isOn(gate: Gate, minor: number): boolean {
  return minor >= ON_SINCE[gate];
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
