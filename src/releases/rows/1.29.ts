export const v1_29 = {
  minor: 29,
  gatesOff: ["ClusterTrustBundleProjection"],
  gatesOn: [],
  begins: [
    "cel-literal-arguments-checked",
    "cel-sets-library",
    "cel-string-format-library",
    "cron-schedule-zone-refused",
    "custom-finalizer-warnings",
    "external-ips-have-traffic-policy",
    "image-host-without-dot",
    "job-replacement-defaults",
    "volume-phase-time",
  ],
} as const;
