export const v1_30 = {
  minor: 30,
  server: "1.30.3",
  gatesOff: [],
  gatesOn: ["CRDValidationRatcheting"],
  begins: [
    "app-armor-fields",
    "cel-cidr-library",
    "cel-ip-library",
    "load-balancer-ip-mode",
    "volume-beta-class-warning",
  ],
} as const;
