apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: { name: gpu.example.com }
spec:
  extendedResourceName: example.com/gpu
  selectors: [{ cel: { expression: "device.driver == 'gpu.example.com'" } }]
  config: [{ opaque: { driver: gpu.example.com, parameters: { a: b } } }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: { name: gpus }
spec:
  devices:
    requests:
      - name: big
        exactly:
          deviceClassName: gpu.example.com
          allocationMode: ExactCount
          count: 2
          capacity: { requests: { memory: 1Gi } }
          selectors:
            - cel: { expression: "device.capacity['gpu.example.com'].memory.compareTo(quantity('4Gi')) >= 0" }
            - cel: { expression: "cel.bind(a, device.attributes['gpu.example.com'], a.model == 'x')" }
          tolerations:
            - { key: hot, operator: Equal, value: "true", effect: NoSchedule }
            - { operator: Exists, effect: NoExecute, tolerationSeconds: 60 }
      - name: any
        firstAvailable:
          - { name: all, deviceClassName: gpu.example.com, allocationMode: All }
          - { name: one, deviceClassName: gpu.example.com }
    constraints:
      - { requests: [big, any/all], matchAttribute: example.com/numa }
    config:
      - { requests: [any], opaque: { driver: gpu.example.com, parameters: { a: b } } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: { name: gpu }
spec:
  metadata: { labels: { app: web }, annotations: { a: b } }
  spec:
    devices:
      requests: [{ name: gpu, exactly: { deviceClassName: gpu.example.com, adminAccess: false } }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: node-a }
spec:
  driver: gpu.example.com
  nodeName: node-a
  pool: { name: node-a/gpus, generation: 1, resourceSliceCount: 1 }
  sharedCounters: [{ name: card, counters: { memory: { value: 8Gi } } }]
  devices:
    - name: first
      attributes: { model: { string: x }, example.com/numa: { int: 1 }, fast: { bool: true }, firmware: { version: 1.2.3 } }
      capacity: { memory: { value: 4Gi } }
      consumesCounters: [{ counterSet: card, counters: { memory: { value: 4Gi } } }]
      taints: [{ key: hot, value: "true", effect: NoSchedule, timeAdded: "2024-01-01T00:00:00Z" }]
      bindsToNode: true
      bindingConditions: [Attached]
      bindingFailureConditions: [Failed]
    - name: second
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: rack }
spec:
  driver: net.example.com
  nodeSelector: { nodeSelectorTerms: [{ matchExpressions: [{ key: rack, operator: In, values: [a] }] }] }
  pool: { name: rack, generation: 0, resourceSliceCount: 2 }
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: everywhere }
spec: { driver: net.example.com, allNodes: true, pool: { name: all, generation: 0, resourceSliceCount: 1 } }
---
# The seeds below need gates that 1.34 has switched off.
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: gated }
spec:
  driver: net.example.com
  perDeviceNodeSelection: true
  pool: { name: each, generation: 0, resourceSliceCount: 1 }
  devices:
    - { name: first, nodeName: node-a }
    - { name: second, nodeSelector: { nodeSelectorTerms: [{ matchExpressions: [{ key: rack, operator: Exists }] }] } }
    - name: third
      allNodes: true
      allowMultipleAllocations: true
      capacity:
        bandwidth: { value: 10, requestPolicy: { default: 2, validRange: { min: 2, max: 8, step: 2 } } }
        queues: { value: 10, requestPolicy: { default: 1, validValues: [1, 2] } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: { name: gated }
spec:
  devices:
    requests: [{ name: links, exactly: { deviceClassName: net.example.com } }]
    constraints: [{ distinctAttribute: example.com/port }]
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: { name: flat }
spec:
  devices:
    requests:
      - { name: gpu, deviceClassName: gpu.example.com, count: 2, selectors: [{ cel: { expression: "true" } }] }
    constraints: [{ requests: [gpu], matchAttribute: example.com/numa }]
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: { name: basic }
spec:
  driver: gpu.example.com
  nodeName: node-a
  pool: { name: a, generation: 1, resourceSliceCount: 1 }
  devices: [{ name: first, basic: { attributes: { model: { string: x } }, capacity: { memory: { value: 4Gi } } } }]
---
apiVersion: resource.k8s.io/v1alpha3
kind: DeviceTaintRule
metadata: { name: hot }
spec:
  deviceSelector: { driver: gpu.example.com, pool: a, device: first, deviceClassName: gpu.example.com }
  taint: { key: hot, effect: NoExecute, timeAdded: "2024-01-01T00:00:00Z" }
