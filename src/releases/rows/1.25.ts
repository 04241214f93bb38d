export const v1_25 = {
  minor: 25,
  gatesOff: [],
  gatesOn: [
    "CronJobTimeZone",
    "CustomResourceValidationExpressions",
    "ProbeTerminationGracePeriod",
    "ServerSideFieldValidation",
  ],
  begins: ["newest-default-ingress-class", "retired-volumes-removed", "seccomp-fields-leave-annotations"],
} as const;
