export const v1_32 = {
  minor: 32,
  server: "1.32.3",
  gatesOff: [],
  gatesOn: ["JobManagedBy", "StrictCostEnforcementForVAP"],
  begins: [
    "binding-error-path-spelled-right",
    "cel-lazy-optional-macros",
    "cel-library-equality-costs-one",
    "cel-search-past-end",
    "cel-two-variable-macros-library",
    "mountable-secrets-warning",
    "overlapping-file-warnings",
    "policy-error-names-wrong-type",
    "qos-class-kept",
  ],
} as const;
