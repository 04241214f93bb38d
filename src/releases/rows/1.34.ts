export const v1_34 = {
  minor: 34,
  server: "1.34.3",
  gatesOff: [
    "ContainerRestartRules",
    "DRAConsumableCapacity",
    "DRADeviceBindingConditions",
    "DRAExtendedResource",
    "EnvFiles",
    "HostnameOverride",
    "PodCertificateRequest",
  ],
  gatesOn: [
    "DRAAdminAccess",
    "DRAPrioritizedList",
    "DynamicResourceAllocation",
    "PodLevelResources",
    "PreferSameTrafficDistribution",
    "VolumeAttributesClass",
  ],
  begins: [
    "app-armor-fields-leave-annotations",
    "cel-last-index-of-longer-part",
    "cel-list-extensions-library",
    "container-restart-policy-dropped",
    "crd-format-warnings",
    "cron-job-failure-policy-defaults",
    "headless-service-warnings",
    // An item may leave out some of its key fields.
    "merge-allows-partial-keys",
    "projected-files-counted-once",
    "spread-label-keys-merged",
    // The messages about a policy's field no longer begin with its name.
    "terser-policy-messages",
  ],
} as const;
