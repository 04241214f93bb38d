import { closest } from "../api/suggest.js";
import { UsageError } from "../api/usage-error.js";
import { DEFINITIONS } from "../cluster/holdings.js";
import type { Reads } from "../cluster/needs.js";
import { mutatingAdmissionPolicy } from "./mutating/plugin.js";
import { ENGINES } from "./other-engines/engines.js";
import type { Plugin } from "./plugin.js";
import { alwaysPullImages } from "./plugins/always-pull-images.js";
import { defaultIngressClass } from "./plugins/default-ingress-class.js";
import { defaultStorageClass } from "./plugins/default-storage-class.js";
import { defaultTolerationSeconds } from "./plugins/default-toleration-seconds.js";
import { denyServiceExternalIPs } from "./plugins/deny-service-external-ips.js";
import { extendedResourceToleration } from "./plugins/extended-resource-toleration.js";
import { limitPodHardAntiAffinityTopology } from "./plugins/limit-pod-hard-anti-affinity-topology.js";
import { limitRanger } from "./plugins/limit-ranger.js";
import { namespaceLifecycle } from "./plugins/namespace-lifecycle.js";
import { persistentVolumeClaimResize } from "./plugins/persistent-volume-claim-resize.js";
import { podTopologyLabels } from "./plugins/pod-topology-labels.js";
import { podNodeSelector } from "./plugins/pod-node-selector.js";
import { nodeDeclaredFeatureValidator, podResizeValidator } from "./plugins/pod-resize.js";
import { priority } from "./plugins/priority.js";
import { runtimeClass } from "./plugins/runtime-class.js";
import { serviceAccount } from "./plugins/service-account.js";
import { storageObjectInUseProtection } from "./plugins/storage-object-in-use-protection.js";
import { taintNodesByCondition } from "./plugins/taint-nodes-by-condition.js";
import { podSecurity } from "./pod-security/index.js";
import { podSecurityPolicy } from "./pod-security-policy/index.js";
import { resourceQuota } from "./quota/plugin.js";
import { mutatingAdmissionWebhook, validatingAdmissionWebhook } from "./unmodelled/webhooks.js";
import { validatingAdmissionPolicy } from "./validating/plugin.js";

/** In the server's order, whatever the order of its flags. */
const ORDER: readonly Plugin[] = [
  namespaceLifecycle,
  limitPodHardAntiAffinityTopology,
  limitRanger,
  serviceAccount,
  taintNodesByCondition,
  alwaysPullImages,
  podSecurity,
  podSecurityPolicy,
  podNodeSelector,
  priority,
  defaultTolerationSeconds,
  extendedResourceToleration,
  defaultStorageClass,
  storageObjectInUseProtection,
  persistentVolumeClaimResize,
  runtimeClass,
  defaultIngressClass,
  denyServiceExternalIPs,
  podTopologyLabels,
  nodeDeclaredFeatureValidator,
  podResizeValidator,
  mutatingAdmissionPolicy,
  mutatingAdmissionWebhook,
  validatingAdmissionPolicy,
  validatingAdmissionWebhook,
  resourceQuota,
];

/** All that admission reads. Decoding reads the CRDs, which a running cluster is asked for by the requests' kinds. */
export const ADMISSION_READS: readonly Reads[] = [
  [{ groupKind: DEFINITIONS, for: [] }],
  // The allocators of a Service's addresses and node ports.
  [
    { groupKind: "Service", for: ["Service"], everywhere: true, existing: true },
    { groupKind: "ServiceCIDR.networking.k8s.io", for: ["Service"] },
  ],
  ...ORDER.map(({ reads = [] }) => reads),
  ...ENGINES.map(({ reads }) => reads),
];

const OFF_BY_DEFAULT: readonly Plugin[] = [
  limitPodHardAntiAffinityTopology,
  alwaysPullImages,
  podSecurityPolicy,
  podNodeSelector,
  extendedResourceToleration,
  denyServiceExternalIPs,
];

/** The server's other plugins. */
const NOT_MODELLED = [
  "AlwaysAdmit",
  "AlwaysDeny",
  "CertificateApproval",
  "CertificateSigning",
  "CertificateSubjectRestriction",
  "ClusterTrustBundleAttest",
  "EventRateLimit",
  "ImagePolicyWebhook",
  "JobValidation",
  "NamespaceAutoProvision",
  "NamespaceExists",
  "NodeRestriction",
  "OwnerReferencesPermissionEnforcement",
  "PersistentVolumeLabel",
  "PodGroupProtection",
  "PodGroupWorkloadExists",
  "PodTolerationRestriction",
  "SecurityContextDeny",
];

/** The plugins that run, and those that were asked for and are not modelled. */
export function choosePlugins(
  enable: readonly string[],
  disable: readonly string[],
  hasPodSecurityPolicies: boolean,
): { plugins: Plugin[]; notModelled: string[] } {
  const known = [...ORDER.map(({ name }) => name), ...NOT_MODELLED];
  for (const name of [...enable, ...disable]) {
    if (enable.includes(name) && disable.includes(name))
      throw new UsageError(`the admission plugin ${name} is both enabled and disabled`);
    if (known.includes(name)) continue;
    const guess = closest(name, known);
    throw new UsageError(`there is no admission plugin "${name}"${guess ? `; did you mean ${guess}?` : ""}`);
  }
  const isOn = (plugin: Plugin): boolean =>
    enable.includes(plugin.name) ||
    !OFF_BY_DEFAULT.includes(plugin) ||
    (plugin === podSecurityPolicy && hasPodSecurityPolicies);
  return {
    plugins: ORDER.filter((plugin) => isOn(plugin) && !disable.includes(plugin.name)),
    notModelled: enable.filter((name) => NOT_MODELLED.includes(name)),
  };
}
