export const v1_36 = {
  minor: 36,
  gatesOff: [],
  gatesOn: [],
  begins: ["custom-number-formats"],
} as const;
