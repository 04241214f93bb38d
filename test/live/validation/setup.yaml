# What the cluster holds while the seeds, and slips in them, are tried. A release leaves out the kinds that it lacks.
# Limits and quotas are stored in this namespace, where they bind no other seed.
apiVersion: v1
kind: Namespace
metadata: { name: apart }
---
# It repeats the server's own range, and so tells kadmit of it.
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: { name: same-as-default }
spec: { cidrs: [10.96.0.0/16] }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: expandable }
provisioner: example.com/disk
allowVolumeExpansion: true
---
# 1.24 runs with PodSecurityPolicy on, and so admits no Pod without one.
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: anything
  annotations: { seccomp.security.alpha.kubernetes.io/allowedProfileNames: "*" }
spec:
  privileged: true
  hostNetwork: true
  hostPID: true
  hostIPC: true
  hostPorts: [{ min: 0, max: 65535 }]
  allowedCapabilities: ["*"]
  allowedUnsafeSysctls: ["*"]
  volumes: ["*"]
  runAsUser: { rule: RunAsAny }
  seLinux: { rule: RunAsAny }
  supplementalGroups: { rule: RunAsAny }
  fsGroup: { rule: RunAsAny }
