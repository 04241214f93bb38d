# A PodSecurityPolicy both fills in and refuses. Kubernetes 1.25 removed it.
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: restricted
spec:
  allowPrivilegeEscalation: false
  requiredDropCapabilities: [ALL]
  volumes: [configMap, emptyDir, projected, secret]
  runAsUser: { rule: MustRunAsNonRoot }
  seLinux: { rule: RunAsAny }
  supplementalGroups: { rule: RunAsAny }
  fsGroup: { rule: RunAsAny }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: use-restricted
rules:
  - apiGroups: [policy]
    resources: [podsecuritypolicies]
    resourceNames: [restricted]
    verbs: [use]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: use-restricted
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: use-restricted }
subjects:
  - { apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated" }
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
