export const v1_26 = {
  minor: 26,
  gatesOff: ["CrossNamespaceVolumeDataSource"],
  gatesOn: [],
  begins: [
    // Before, evictions passed over a budget with an empty selector. The fix came in patch releases.
    "empty-budget-selector-guards",
    "fractional-storage-warning",
    "job-tracking-finalizer",
    "newest-default-storage-class",
    "pod-security-names-se-linux-user",
    "pod-security-warns-of-enforced",
    "priority-level-lending",
  ],
} as const;
