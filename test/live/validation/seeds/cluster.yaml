apiVersion: v1
kind: Namespace
metadata: { name: shop, labels: { team: a } }
spec: { finalizers: [kubernetes, example.com/keep] }
---
apiVersion: v1
kind: Node
metadata: { name: node-a, labels: { kubernetes.io/hostname: node-a } }
spec:
  podCIDR: 10.1.0.0/24
  podCIDRs: [10.1.0.0/24, "2001:db8::/64"]
  providerID: example://a
  taints: [{ key: gpu, value: "true", effect: NoSchedule }, { key: gpu, effect: NoExecute }]
status:
  capacity: { cpu: 2, pods: 110, hugepages-2Mi: 4Mi, example.com/gpu: 1 }
  allocatable: { cpu: 1, pods: 110 }
  addresses: [{ type: InternalIP, address: 192.0.2.7 }, { type: Hostname, address: node-a }]
  nodeInfo: { swap: { capacity: 1024 } }
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  annotations:
    scheduler.alpha.kubernetes.io/taints: '[{"key":"a","effect":"PreferNoSchedule"}]'
    scheduler.alpha.kubernetes.io/preferAvoidPods: '{"preferAvoidPods":[{"podSignature":{"podController":{"controller":true}}}]}'
spec: { unschedulable: true }
---
apiVersion: v1
kind: LimitRange
metadata: { name: containers, namespace: apart }
spec:
  limits:
    - type: Container
      min: { cpu: 100m, memory: 1Mi }
      max: { cpu: 2, memory: 1Gi }
      default: { cpu: 1, example.com/gpu: 1, hugepages-2Mi: 2Mi }
      defaultRequest: { cpu: 500m, example.com/gpu: 1 }
      maxLimitRequestRatio: { cpu: 4 }
    - { type: Pod, max: { cpu: 4 }, min: { cpu: 1 } }
    - { type: PersistentVolumeClaim, min: { storage: 1Gi } }
    - { type: example.com/Image, max: { storage: 1Gi } }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: all, namespace: apart }
spec:
  hard: { requests.cpu: 2, limits.memory: 1Gi, pods: 10, services: 3, count/jobs.batch: 1, requests.example.com/gpu: 1 }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: scoped, namespace: apart }
spec:
  hard: { cpu: 2, pods: 10, count/pods: 10 }
  scopes: [NotTerminating]
  scopeSelector:
    matchExpressions:
      - { scopeName: PriorityClass, operator: In, values: [high] }
      - { scopeName: NotBestEffort, operator: Exists }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: lowly, namespace: apart }
spec:
  hard: { pods: 10 }
  scopes: [BestEffort, Terminating, CrossNamespacePodAffinity]
  scopeSelector:
    matchExpressions:
      - { scopeName: BestEffort, operator: Exists }
      - { scopeName: Terminating, operator: Exists }
      - { scopeName: PriorityClass, operator: DoesNotExist }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: by-attributes, namespace: apart }
spec:
  hard: { persistentvolumeclaims: 1, requests.storage: 1Gi }
  scopeSelector: { matchExpressions: [{ scopeName: VolumeAttributesClass, operator: NotIn, values: [gold] }] }
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: urgent }
value: 1000
preemptionPolicy: Never
description: a
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: system-node-critical }
value: 2000001000
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: { name: sandboxed }
handler: runsc
overhead: { podFixed: { cpu: 250m, memory: 1Mi, hugepages-2Mi: 2Mi, example.com/gpu: 1 } }
scheduling:
  nodeSelector: { pool: a }
  tolerations:
    - { key: sandbox, operator: Equal, value: "true", effect: NoSchedule }
    - { operator: Exists, effect: NoExecute, tolerationSeconds: 60 }
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: { name: leader }
spec: { holderIdentity: a, leaseDurationSeconds: 15, leaseTransitions: 1, strategy: OldestEmulationVersion, preferredHolder: b }
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: { name: web-1 }
revision: 1
data: { a: b }
---
apiVersion: v1
kind: Event
metadata: { name: old-style }
involvedObject: { kind: Pod, namespace: default, name: web }
reason: Started
message: a
type: Normal
count: 1
---
apiVersion: v1
kind: Event
metadata: { name: new-style }
involvedObject: { kind: Node, name: node-a }
eventTime: "2024-01-01T00:00:00.000000Z"
reportingComponent: example.com/controller
reportingInstance: a
action: Start
reason: Started
message: a
---
apiVersion: events.k8s.io/v1
kind: Event
metadata: { name: regarding }
regarding: { kind: Pod, namespace: default, name: web }
eventTime: "2024-01-01T00:00:00.000000Z"
reportingController: example.com/controller
reportingInstance: a
action: Start
reason: Started
note: a
type: Warning
series: { count: 2, lastObservedTime: "2024-01-01T00:00:00.000000Z" }
