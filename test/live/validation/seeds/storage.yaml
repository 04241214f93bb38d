apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: bound }
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: expandable
  volumeName: disk
  volumeAttributesClassName: gold
  resources: { requests: { storage: 2Gi } }
status: { phase: Bound, capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce] }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: restored }
spec:
  accessModes: [ReadWriteMany, ReadOnlyMany]
  volumeMode: Block
  selector: { matchLabels: { disk: fast }, matchExpressions: [{ key: zone, operator: In, values: [a] }] }
  resources: { requests: { storage: 1Gi }, limits: { storage: 2Gi } }
  dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
  dataSourceRef: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: annotated, annotations: { volume.beta.kubernetes.io/storage-class: expandable } }
spec:
  accessModes: [ReadWriteOncePod]
  resources: { requests: { storage: 1Gi } }
  dataSource: { kind: PersistentVolumeClaim, name: bound }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: example.com/disk
parameters: { type: ssd }
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
allowVolumeExpansion: true
allowedTopologies:
  - matchLabelExpressions: [{ key: topology.kubernetes.io/zone, values: [a, b] }, { key: rack, values: [a] }]
  - matchLabelExpressions: [{ key: rack, values: [b] }]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: slow }
provisioner: kubernetes.io/no-provisioner
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttributesClass
metadata: { name: gold }
driverName: csi.example.com
parameters: { iops: "3000" }
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: { name: named }
spec: { attacher: csi.example.com, nodeName: node-a, source: { persistentVolumeName: disk } }
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: { name: inline }
spec:
  attacher: csi.example.com
  nodeName: node-a
  source: { inlineVolumeSpec: { accessModes: [ReadWriteOnce], csi: { driver: csi.example.com, volumeHandle: a } } }
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: csi.example.com }
spec:
  attachRequired: false
  podInfoOnMount: true
  fsGroupPolicy: File
  seLinuxMount: true
  storageCapacity: true
  volumeLifecycleModes: [Persistent, Ephemeral]
  nodeAllocatableUpdatePeriodSeconds: 60
  tokenRequests: [{ audience: vault, expirationSeconds: 3600 }, { audience: "" }]
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: plain.example.com }
spec: { fsGroupPolicy: None }
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: { name: node-a }
spec:
  drivers:
    - { name: csi.example.com, nodeID: a, topologyKeys: [example.com/zone, rack], allocatable: { count: 10 } }
    - { name: plain.example.com, nodeID: b }
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: { name: fast }
storageClassName: fast
nodeTopology: { matchLabels: { rack: a }, matchExpressions: [{ key: zone, operator: In, values: [a] }] }
capacity: 1Ti
maximumVolumeSize: 100Gi
