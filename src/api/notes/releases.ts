/** On feature gates and upgrades. */
export const RELEASE_NOTES = {
  "field-dropped": {
    when: "a field's feature gate is off, so the server drops the field before validating policies see it",
    unchecked: { if: "no release was named, and a later one keeps the field" },
  },
  "gate-not-modelled": {
    when: "a feature gate was switched whose effect kadmit does not model in full",
    unchecked: true,
  },
  "node-assumed": {
    when: "a Pod's Node is not in the input, and would give it a zone and region, or decide on its resize",
    unchecked: { if: "it is a resize" },
  },
  "gates-assumed": {
    when: "the cluster did not show its feature gates, and `--feature-gates` names none",
    unchecked: false,
  },
  "gate-not-taken": {
    when: "the release of `--upgrade-to` would not start with a feature gate's setting",
    unchecked: false,
  },
  "stored-spared": {
    when: "after the upgrade a stored object can be updated, but not created again",
    unchecked: false,
  },
} as const;
