export const v1_24 = {
  minor: 24,
  server: "1.24.3",
  gatesOff: ["MaxUnavailableStatefulSet"],
  gatesOn: [],
  begins: [],
} as const;
