import { pathSegmentErrors } from "../api/names.js";
import type { Kind } from "../schema/kind.js";
import { roleBindingStrategy, signingRequestStrategy } from "./access.js";
import { admissionPolicyStrategies } from "./admission-policies.js";
import { autoscalerStrategy } from "./autoscaler/autoscaler.js";
import { customStrategy } from "./custom-resource.js";
import {
  deviceClassStrategy,
  resourceClaimStrategy,
  resourceClaimTemplateStrategy,
  resourceSliceStrategy,
} from "./devices.js";
import { apiServiceStrategy, definitionStrategy, webhookConfigurationStrategy } from "./extensions.js";
import { flowSchemaStrategy, priorityLevelStrategy } from "./flow-control.js";
import { cronJobStrategy, jobStrategy } from "./jobs.js";
import {
  endpointSliceStrategy,
  endpointsStrategy,
  ingressClassStrategy,
  ingressStrategy,
  networkPolicyStrategy,
} from "./networking.js";
import { leaseStrategy, nodeStrategy, priorityClassStrategy, runtimeClassStrategy } from "./nodes.js";
import { podStrategy } from "./pod/pod.js";
import { podDisruptionBudgetStrategy } from "./pod-disruption-budget.js";
import { podSecurityPolicyStrategy } from "./pod-security-policy.js";
import { secretStrategy } from "./secret.js";
import { serviceStrategy } from "./service.js";
import {
  claimStrategy,
  csiDriverStrategy,
  storageCapacityStrategy,
  storageClassStrategy,
  volumeAttachmentStrategy,
  volumeStrategy,
} from "./storage.js";
import type { Strategy } from "./strategy.js";
import { limitRangeStrategy, namespaceStrategy, resourceQuotaStrategy, serviceAccountStrategy } from "./tenancy.js";
import {
  daemonSetStrategy,
  deploymentStrategy,
  podTemplateStrategy,
  replicaSetStrategy,
  replicationControllerStrategy,
  statefulSetStrategy,
} from "./workloads.js";

const PLAIN: Strategy = {};
const ANY_NAME: Strategy = { nameRule: pathSegmentErrors };

/** By kind and group. A built-in kind that is not here gets only what every kind gets. */
const BUILT_IN: Readonly<Record<string, Strategy>> = {
  Endpoints: endpointsStrategy,
  Event: ANY_NAME,
  LimitRange: limitRangeStrategy,
  Namespace: namespaceStrategy,
  Node: nodeStrategy,
  PersistentVolume: volumeStrategy,
  PersistentVolumeClaim: claimStrategy,
  Pod: podStrategy,
  PodTemplate: podTemplateStrategy,
  ReplicationController: replicationControllerStrategy,
  ResourceQuota: resourceQuotaStrategy,
  Secret: secretStrategy,
  Service: serviceStrategy,
  ServiceAccount: serviceAccountStrategy,
  ...admissionPolicyStrategies,
  "MutatingWebhookConfiguration.admissionregistration.k8s.io": webhookConfigurationStrategy,
  "ValidatingWebhookConfiguration.admissionregistration.k8s.io": webhookConfigurationStrategy,
  "CustomResourceDefinition.apiextensions.k8s.io": definitionStrategy,
  "APIService.apiregistration.k8s.io": apiServiceStrategy,
  "DaemonSet.apps": daemonSetStrategy,
  "Deployment.apps": deploymentStrategy,
  "ReplicaSet.apps": replicaSetStrategy,
  "StatefulSet.apps": statefulSetStrategy,
  "HorizontalPodAutoscaler.autoscaling": autoscalerStrategy,
  "CronJob.batch": cronJobStrategy,
  "Job.batch": jobStrategy,
  "CertificateSigningRequest.certificates.k8s.io": signingRequestStrategy,
  "ClusterTrustBundle.certificates.k8s.io": ANY_NAME,
  "Lease.coordination.k8s.io": leaseStrategy,
  "EndpointSlice.discovery.k8s.io": endpointSliceStrategy,
  "FlowSchema.flowcontrol.apiserver.k8s.io": flowSchemaStrategy,
  "PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io": priorityLevelStrategy,
  "IPAddress.networking.k8s.io": ANY_NAME,
  "Ingress.networking.k8s.io": ingressStrategy,
  "IngressClass.networking.k8s.io": ingressClassStrategy,
  "NetworkPolicy.networking.k8s.io": networkPolicyStrategy,
  "RuntimeClass.node.k8s.io": runtimeClassStrategy,
  "PodDisruptionBudget.policy": podDisruptionBudgetStrategy,
  "PodSecurityPolicy.policy": podSecurityPolicyStrategy,
  "ClusterRole.rbac.authorization.k8s.io": ANY_NAME,
  "ClusterRoleBinding.rbac.authorization.k8s.io": roleBindingStrategy,
  "Role.rbac.authorization.k8s.io": ANY_NAME,
  "RoleBinding.rbac.authorization.k8s.io": roleBindingStrategy,
  "DeviceClass.resource.k8s.io": deviceClassStrategy,
  "ResourceClaim.resource.k8s.io": resourceClaimStrategy,
  "ResourceClaimTemplate.resource.k8s.io": resourceClaimTemplateStrategy,
  "ResourceSlice.resource.k8s.io": resourceSliceStrategy,
  "PriorityClass.scheduling.k8s.io": priorityClassStrategy,
  "CSIDriver.storage.k8s.io": csiDriverStrategy,
  "CSIStorageCapacity.storage.k8s.io": storageCapacityStrategy,
  "StorageClass.storage.k8s.io": storageClassStrategy,
  "VolumeAttachment.storage.k8s.io": volumeAttachmentStrategy,
};

export function strategyOf(kind: Kind): Strategy {
  return kind.origin === "built-in" ? (BUILT_IN[kind.groupKind] ?? PLAIN) : customStrategy(kind);
}
