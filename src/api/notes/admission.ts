/** On one request. */
export const ADMISSION_NOTES = {
  "namespace-assumed": {
    when: "the Namespace is not in the input, and its labels or annotations could change the answer",
    unchecked: true,
  },
  "service-account-assumed": {
    when: "a Pod's ServiceAccount is not in the input",
    unchecked: { if: "a policy could tell" },
  },
  "class-assumed": {
    when: "a PriorityClass, RuntimeClass or StorageClass is not in the input",
    unchecked: { if: "a policy could tell, or the verdict rests on it" },
  },
  "param-missing": {
    when: "a binding's param, or its kind, is not in the input",
    unchecked: { if: "the input is not the whole cluster" },
  },
  "crd-missing": { when: "a custom resource has no CRD, so it was neither validated nor defaulted", unchecked: true },
  "differing-copies": { when: "the answer read an object that the input gives in two ways", unchecked: true },
  "webhook-not-called": { when: "the server would also ask a webhook", unchecked: true },
  "policy-not-evaluated": {
    when: "a [Kyverno or Gatekeeper](other-engines.md) policy matches the request, and kadmit cannot evaluate it",
    unchecked: true,
  },
  "kyverno-version-matters": { when: "Kyverno 1.17 or 1.19 may answer otherwise than 1.18", unchecked: true },
  "list-assumed": { when: "a Kyverno policy lists objects, and the input may not have them all", unchecked: true },
  "quota-usage-assumed": {
    when: "a request takes room in a ResourceQuota that has no status, so only the objects at hand were counted",
    unchecked: true,
  },
  "quota-surge": {
    when: "a quota has no room for a rolling update's extra Pods, or for all of a Job's at once",
    unchecked: false,
  },
  "plugin-config-assumed": {
    when: "a plugin can have a configuration file, and was taken to have none",
    unchecked: false,
  },
  "reference-missing": { when: "a Pod needs a ConfigMap, Secret, key or claim that was not found", unchecked: false },
  "managed-fields": {
    when: "a policy reads `managedFields`, which are worked out only for a manifest, and with `--apply`",
    unchecked: true,
  },
  "conversion-assumed": { when: "a policy reads a version that only a webhook can convert to", unchecked: true },
  "existing-pods-unknown": {
    when: "a Namespace's Pod Security level rises, and its Pods may not all be in the input",
    unchecked: true,
  },
  "unknown-field": {
    when: "an unknown field was left out, and did not refuse the object",
    unchecked: { if: "a newer release may have the field" },
  },
  "validation-not-modelled": {
    when: "the server has rules for this built-in kind, or for this part of it, that kadmit lacks",
    unchecked: true,
  },
  "service-network-assumed": {
    when: "a Service asks for an address, for IPv6 or for two families, and the cluster's ServiceCIDRs are not in the input",
    unchecked: true,
  },
  "claim-assumed-bound": {
    when: "a claim is resized, and its earlier manifest does not say whether it is bound",
    unchecked: true,
  },
  "node-port-range-assumed": { when: "a node port was refused for being outside the default range", unchecked: false },
  "held-by-service": { when: "a node port or an address was refused because another Service has it", unchecked: false },
  "off-by-default": { when: "the API version needs a flag on the server", unchecked: false },
  "no-usable-pod-security-policy": { when: "RBAC lets the Pod use no PodSecurityPolicy", unchecked: false },
} as const;
