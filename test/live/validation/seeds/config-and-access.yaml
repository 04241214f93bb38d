apiVersion: v1
kind: ConfigMap
metadata: { name: settings, labels: { app: web }, annotations: { example.com/note: a }, finalizers: [example.com/keep] }
data: { app.yaml: "a: b", LEVEL: debug }
binaryData: { logo: AA== }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: frozen }
immutable: true
data: { a: b }
binaryData: { c: AA== }
---
apiVersion: v1
kind: Secret
metadata: { name: frozen }
type: Opaque
immutable: true
data: { a: AA== }
stringData: { b: c }
---
apiVersion: v1
kind: Secret
metadata: { name: token, annotations: { kubernetes.io/service-account.name: default } }
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: Secret
metadata: { name: registry }
type: kubernetes.io/dockerconfigjson
stringData: { .dockerconfigjson: '{"auths":{}}' }
---
apiVersion: v1
kind: Secret
metadata: { name: old-registry }
type: kubernetes.io/dockercfg
data: { .dockercfg: e30= }
---
apiVersion: v1
kind: Secret
metadata: { name: login }
type: kubernetes.io/basic-auth
stringData: { username: a }
---
apiVersion: v1
kind: Secret
metadata: { name: ssh }
type: kubernetes.io/ssh-auth
stringData: { ssh-privatekey: a }
---
apiVersion: v1
kind: Secret
metadata: { name: tls }
type: kubernetes.io/tls
stringData: { tls.crt: a, tls.key: b }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: robot }
secrets: [{ name: token }]
imagePullSecrets: [{ name: registry }]
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: reader }
rules:
  - { apiGroups: [""], resources: [pods, pods/log], verbs: [get, list] }
  - { apiGroups: [apps], resources: [deployments], resourceNames: [web], verbs: ["*"] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: "team:reader" }
rules:
  - { nonResourceURLs: [/healthz], verbs: [get] }
  - { apiGroups: [""], resources: [nodes], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: gathered }
aggregationRule:
  clusterRoleSelectors: [{ matchLabels: { a: b } }, { matchExpressions: [{ key: c, operator: In, values: [d] }] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: readers }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader }
subjects:
  - { kind: User, name: dev, apiGroup: rbac.authorization.k8s.io }
  - { kind: Group, name: team }
  - { kind: ServiceAccount, name: robot }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: viewers }
roleRef: { kind: ClusterRole, name: view }
subjects: [{ kind: ServiceAccount, name: robot, namespace: default }, { kind: Group, name: team }]
