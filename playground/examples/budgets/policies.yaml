# Two of these nodes are drained. Set Surge to 2, to add two more first.
apiVersion: v1
kind: Node
metadata:
  name: old-1
  labels: { pool: old, kubernetes.io/hostname: old-1 }
status:
  allocatable: { cpu: "4", memory: 8Gi, pods: "110" }
---
apiVersion: v1
kind: Node
metadata:
  name: old-2
  labels: { pool: old, kubernetes.io/hostname: old-2 }
status:
  allocatable: { cpu: "4", memory: 8Gi, pods: "110" }
---
apiVersion: v1
kind: Node
metadata:
  name: spare
  labels: { pool: spare, kubernetes.io/hostname: spare }
status:
  allocatable: { cpu: "4", memory: 8Gi, pods: "110" }
