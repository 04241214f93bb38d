export const v1_31 = {
  minor: 31,
  server: "1.31.4",
  gatesOff: ["CoordinatedLeaderElection", "ImageVolume"],
  gatesOn: [
    "CustomResourceFieldSelectors",
    "JobSuccessPolicy",
    "MatchLabelKeysInPodAffinity",
    "RecursiveReadOnlyMounts",
    "ServiceTrafficDistribution",
  ],
  begins: [
    "cel-authorizer-selectors-library",
    "cel-format-templates-checked",
    "cel-keyword-fields",
    "cel-named-formats-library",
    "cel-optional-type-name",
    "master-label-warning",
    "scheduling-gated-time",
    "volume-beta-mount-options-warning",
    "volume-drops-attributes-class",
  ],
} as const;
