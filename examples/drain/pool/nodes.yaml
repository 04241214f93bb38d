# Nodes as `kubectl get nodes -o yaml` prints them, cut down to what a drain reads.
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
