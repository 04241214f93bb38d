/** On what was read. */
export const INPUT_NOTES = {
  "path-empty": { when: "a path that was named gave nothing", unchecked: true },
  "repeated-key": {
    when: "a map has a key twice, and only the last counts, as in kubectl",
    unchecked: { if: "it is at a document's top, where a missing `---` loses a whole object" },
  },
  "local-config": { when: "an object in a folder is marked `config.kubernetes.io/local-config`", unchecked: true },
  "needs-rendering": { when: "a document is not yet what a server would get, and was not judged", unchecked: true },
  "not-kustomized": { when: "a kustomization's resource was judged as written", unchecked: true },
  "workloads-not-seen": { when: "an object makes a controller deploy others, which were not seen", unchecked: true },
} as const;
