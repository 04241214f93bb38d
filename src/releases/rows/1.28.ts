export const v1_28 = {
  minor: 28,
  gatesOff: [],
  gatesOn: [],
  begins: [
    "cel-mixed-comparisons-library",
    "cel-optionals-library",
    "cel-quantity-library",
    "ceph-volume-warnings",
    "hidden-variable-warnings",
    "host-ports-only-on-pods",
    "indexed-job-size-warning",
    "job-completion-index-label",
    "port-warnings",
    "stateful-pod-index-label",
  ],
} as const;
