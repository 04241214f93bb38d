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
  "base-not-seen": {
    when: "a kustomization that was not built has a chart, a generator, a remote base or a base outside the input",
    unchecked: true,
  },
  "outside-repository": {
    when: "a link in a folder leads out of the repository, and was not followed",
    unchecked: true,
  },
  "workloads-not-seen": {
    when: "an object makes a controller deploy others, which were not seen or could not be rendered",
    unchecked: true,
  },
  "value-unknown": { when: "rendering needs a value that is encrypted or is not in the repository", unchecked: true },
  "revision-pinned": {
    when: "a source is pinned to a tag, a commit or another branch, and was rendered from the files at hand",
    unchecked: true,
  },
  "load-restricted": {
    when: "a kustomization reads a file above its folder, and nothing shows that kustomize is allowed to",
    unchecked: true,
  },
  "namespace-unset": {
    when: "an object of a Flux Kustomization has no namespace, which Flux does not supply",
    unchecked: true,
  },
  "dependency-missing": {
    when: "a Flux object's `dependsOn` or source, or an Application's destination, was not found",
    unchecked: true,
  },
  "values-not-validated": {
    when: "a chart's `values.schema.json` refers to other documents, so Helm was not given it",
    unchecked: false,
  },
  "not-deployed": {
    when: "with `--render`, no cluster's entry point leads to some files with manifests",
    unchecked: false,
  },
  "cluster-not-found": { when: "`kadmit.yaml` has settings for a cluster that was not found", unchecked: true },
  "broken-before": { when: "input cannot be used, and could not at the revision of `--since` either", unchecked: true },
  "failed-before": { when: "`drain` or `lint` has failures that the revision of `--since` has too", unchecked: false },
} as const;
