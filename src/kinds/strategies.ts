import type { Kind } from "../schema/kind.js";
import { admissionPolicyStrategies } from "./admissionregistration/policies/strategy.js";
import { webhookConfigurationStrategy } from "./admissionregistration/webhook-configuration.js";
import { definitionStrategy } from "./apiextensions/custom-resource-definition/strategy.js";
import { apiServiceStrategy } from "./apiregistration/api-service.js";
import { controllerRevisionStrategy } from "./apps/controller-revision.js";
import { daemonSetStrategy } from "./apps/daemon-set.js";
import { deploymentStrategy } from "./apps/deployment.js";
import { replicaSetStrategy } from "./apps/replica-set.js";
import { statefulSetStrategy } from "./apps/stateful-set/strategy.js";
import { autoscalerStrategy } from "./autoscaling/horizontal-pod-autoscaler/strategy.js";
import { scaleStrategy } from "./autoscaling/scale.js";
import { cronJobStrategy } from "./batch/cron-job/strategy.js";
import { jobStrategy } from "./batch/job/strategy.js";
import { signingRequestStrategy } from "./certificates/certificate-signing-request.js";
import { trustBundleStrategy } from "./certificates/cluster-trust-bundle.js";
import { leaseStrategy } from "./coordination/lease.js";
import { configMapStrategy } from "./core/config-map.js";
import { endpointsStrategy } from "./core/endpoints.js";
import { eventStrategy, newerEventStrategy } from "./core/event.js";
import { limitRangeStrategy } from "./core/limit-range.js";
import { namespaceStrategy } from "./core/namespace.js";
import { nodeStrategy } from "./core/node/strategy.js";
import { claimStrategy } from "./core/persistent-volume-claim/strategy.js";
import { volumeStrategy } from "./core/persistent-volume/strategy.js";
import { podTemplateStrategy } from "./core/pod-template.js";
import { podStrategy } from "./core/pod/strategy.js";
import { replicationControllerStrategy } from "./core/replication-controller.js";
import { resourceQuotaStrategy } from "./core/resource-quota.js";
import { secretStrategy } from "./core/secret.js";
import { serviceAccountStrategy } from "./core/service-account.js";
import { serviceStrategy } from "./core/service/strategy.js";
import { customStrategy } from "./custom-resource.js";
import { endpointSliceStrategy } from "./discovery/endpoint-slice.js";
import { flowSchemaStrategy } from "./flowcontrol/flow-schema.js";
import { priorityLevelStrategy } from "./flowcontrol/priority-level-configuration.js";
import { ingressClassStrategy } from "./networking/ingress-class.js";
import { ingressStrategy } from "./networking/ingress.js";
import { ipAddressStrategy } from "./networking/ip-address.js";
import { networkPolicyStrategy } from "./networking/network-policy.js";
import { serviceRangeStrategy } from "./networking/service-cidr.js";
import { runtimeClassStrategy } from "./node/runtime-class.js";
import { podDisruptionBudgetStrategy } from "./policy/pod-disruption-budget.js";
import { podSecurityPolicyStrategy } from "./policy/pod-security-policy/strategy.js";
import { roleBindingStrategy } from "./rbac/role-binding.js";
import { roleStrategy } from "./rbac/role.js";
import { deviceClassStrategy } from "./resource/device-class.js";
import { deviceTaintRuleStrategy } from "./resource/device-taint-rule.js";
import { resourceClaimStrategy, resourceClaimTemplateStrategy } from "./resource/resource-claim.js";
import { resourceSliceStrategy } from "./resource/resource-slice.js";
import { priorityClassStrategy } from "./scheduling/priority-class.js";
import { csiDriverStrategy } from "./storage/csi-driver.js";
import { csiNodeStrategy } from "./storage/csi-node.js";
import { storageCapacityStrategy } from "./storage/csi-storage-capacity.js";
import { attributesClassStrategy, storageClassStrategy } from "./storage/storage-class.js";
import { volumeAttachmentStrategy } from "./storage/volume-attachment.js";
import type { Strategy } from "./strategy.js";

const PLAIN: Strategy = {};

/** By kind and group. A built-in kind that is not here gets only what every kind gets. */
const BUILT_IN: Readonly<Record<string, Strategy>> = {
  ConfigMap: configMapStrategy,
  Endpoints: endpointsStrategy,
  Event: eventStrategy,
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
  "ControllerRevision.apps": controllerRevisionStrategy,
  "DaemonSet.apps": daemonSetStrategy,
  "Deployment.apps": deploymentStrategy,
  "ReplicaSet.apps": replicaSetStrategy,
  "StatefulSet.apps": statefulSetStrategy,
  "HorizontalPodAutoscaler.autoscaling": autoscalerStrategy,
  "Scale.autoscaling": scaleStrategy,
  "CronJob.batch": cronJobStrategy,
  "Job.batch": jobStrategy,
  "CertificateSigningRequest.certificates.k8s.io": signingRequestStrategy,
  "ClusterTrustBundle.certificates.k8s.io": trustBundleStrategy,
  "Lease.coordination.k8s.io": leaseStrategy,
  "EndpointSlice.discovery.k8s.io": endpointSliceStrategy,
  "Event.events.k8s.io": newerEventStrategy,
  "FlowSchema.flowcontrol.apiserver.k8s.io": flowSchemaStrategy,
  "PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io": priorityLevelStrategy,
  "IPAddress.networking.k8s.io": ipAddressStrategy,
  "Ingress.networking.k8s.io": ingressStrategy,
  "IngressClass.networking.k8s.io": ingressClassStrategy,
  "NetworkPolicy.networking.k8s.io": networkPolicyStrategy,
  "ServiceCIDR.networking.k8s.io": serviceRangeStrategy,
  "RuntimeClass.node.k8s.io": runtimeClassStrategy,
  "PodDisruptionBudget.policy": podDisruptionBudgetStrategy,
  "PodSecurityPolicy.policy": podSecurityPolicyStrategy,
  "ClusterRole.rbac.authorization.k8s.io": roleStrategy,
  "ClusterRoleBinding.rbac.authorization.k8s.io": roleBindingStrategy,
  "Role.rbac.authorization.k8s.io": roleStrategy,
  "RoleBinding.rbac.authorization.k8s.io": roleBindingStrategy,
  "DeviceClass.resource.k8s.io": deviceClassStrategy,
  "DeviceTaintRule.resource.k8s.io": deviceTaintRuleStrategy,
  "ResourceClaim.resource.k8s.io": resourceClaimStrategy,
  "ResourceClaimTemplate.resource.k8s.io": resourceClaimTemplateStrategy,
  "ResourceSlice.resource.k8s.io": resourceSliceStrategy,
  "PriorityClass.scheduling.k8s.io": priorityClassStrategy,
  "CSIDriver.storage.k8s.io": csiDriverStrategy,
  "CSINode.storage.k8s.io": csiNodeStrategy,
  "CSIStorageCapacity.storage.k8s.io": storageCapacityStrategy,
  "StorageClass.storage.k8s.io": storageClassStrategy,
  "VolumeAttachment.storage.k8s.io": volumeAttachmentStrategy,
  "VolumeAttributesClass.storage.k8s.io": attributesClassStrategy,
};

export function strategyOf(kind: Kind): Strategy {
  return kind.origin === "built-in" ? (BUILT_IN[kind.groupKind] ?? PLAIN) : customStrategy(kind);
}
