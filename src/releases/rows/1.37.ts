export const v1_37 = {
  minor: 37,
  gatesOff: [],
  gatesOn: [],
  begins: [
    "cel-list-includes-library",
    // Before, an `Object` that stands directly in a list or map literal panics the request's handler.
    "json-patch-nested-objects",
  ],
} as const;
