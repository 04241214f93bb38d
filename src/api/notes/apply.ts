/** On how a manifest is applied, and over what. */
export const APPLY_NOTES = {
  "apply-mode-matters": {
    when: "with no `--apply`, the object is admitted, but client-side or server-side apply would be refused",
    unchecked: false,
  },
  "way-out": {
    when: "a refused manifest would pass if it were forced, sent in another way, or created anew",
    unchecked: false,
  },
  "nothing-sent": { when: "client-side apply finds nothing to change, so no policy runs", unchecked: false },
  "takeover-refused": {
    when: "server-side apply passes, but a write with which kubectl then takes over from client-side apply does not",
    unchecked: false,
  },
  "stored-object-assumed": {
    when: "the answer rests on owners of fields that were not given",
    unchecked: true,
  },
  "previous-missing": { when: "a path under `--previous` does not exist, and was taken as empty", unchecked: true },
  "previous-unreadable": {
    when: "a file under `--previous` cannot be read, so its objects were judged as new",
    unchecked: true,
  },
  "previous-invalid": {
    when: "no cluster could have stored an object under `--previous`, so it was taken not to exist",
    unchecked: false,
  },
  "previous-under-older-crd": {
    when: "a custom resource under `--previous` breaks a rule of its CRD, and was taken to be older than the rule",
    unchecked: false,
  },
  "removals-not-judged": {
    when: "`--previous` has objects that the input lacks, and `--prune` is not given",
    unchecked: false,
  },
} as const;
