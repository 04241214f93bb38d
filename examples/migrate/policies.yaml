apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: privileged
  annotations: { seccomp.security.alpha.kubernetes.io/allowedProfileNames: "*" }
spec:
  privileged: true
  hostNetwork: true
  hostPID: true
  hostIPC: true
  hostPorts: [{ min: 0, max: 65535 }]
  volumes: ["*"]
  allowedCapabilities: ["*"]
  allowedUnsafeSysctls: ["*"]
  runAsUser: { rule: RunAsAny }
  seLinux: { rule: RunAsAny }
  fsGroup: { rule: RunAsAny }
  supplementalGroups: { rule: RunAsAny }
---
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: restricted
  annotations:
    seccomp.security.alpha.kubernetes.io/allowedProfileNames: runtime/default
    seccomp.security.alpha.kubernetes.io/defaultProfileName: runtime/default
spec:
  allowPrivilegeEscalation: false
  requiredDropCapabilities: [ALL]
  volumes: [configMap, secret, emptyDir, persistentVolumeClaim]
  runAsUser: { rule: MustRunAsNonRoot }
  seLinux: { rule: RunAsAny }
  fsGroup: { rule: MustRunAs, ranges: [{ min: 1, max: 65535 }] }
  supplementalGroups: { rule: MustRunAs, ranges: [{ min: 1, max: 65535 }] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: psp-privileged }
rules: [{ apiGroups: [policy], resources: [podsecuritypolicies], verbs: [use], resourceNames: [privileged] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: psp-privileged, namespace: kube-system }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: psp-privileged }
subjects: [{ kind: Group, name: "system:serviceaccounts:kube-system" }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: psp-restricted }
rules: [{ apiGroups: [policy], resources: [podsecuritypolicies], verbs: [use], resourceNames: [restricted] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: psp-restricted }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: psp-restricted }
subjects: [{ kind: Group, name: "system:authenticated" }]
