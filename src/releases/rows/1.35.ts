export const v1_35 = {
  minor: 35,
  gatesOff: [],
  gatesOn: [],
  begins: [
    // They arrived in 1.34, and a server holds back what is new for one release.
    "custom-name-formats",
    // An object that repeats a key, as in two `env` entries of one name, can be merged into.
    "merge-allows-repeated-keys",
  ],
} as const;
