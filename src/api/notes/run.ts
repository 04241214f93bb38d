/** On a whole run, or on the cluster's state. */
export const RUN_NOTES = {
  "no-policy-matched": { when: "no policy matched any request", unchecked: false },
  "policy-unbound": { when: "a policy has no binding", unchecked: false },
  "binding-without-policy": { when: "a binding's policy is missing or invalid", unchecked: false },
  "update-only-policy": { when: "a policy matches only updates, and everything was judged as new", unchecked: false },
  "crd-unusable": { when: "a CRD could not be used, so its kind counts as having none", unchecked: true },
  "kind-not-known": {
    when: "the state has an object whose kind is unknown, or whose group may be misspelt",
    unchecked: true,
  },
  fragment: {
    when: "a suite's object breaks its kind's own rules, and was judged by the policies all the same",
    unchecked: false,
  },
  "plugin-not-modelled": { when: "an admission plugin was asked for that kadmit does not have", unchecked: true },
  "version-unverified": { when: "kadmit was not compared with a server of the release", unchecked: false },
  "live-unreadable": { when: "the cluster refused to show something, or the snapshot lacks it", unchecked: true },
  "secret-withheld": { when: "the answer may depend on a Secret's values, which no snapshot holds", unchecked: true },
} as const;
