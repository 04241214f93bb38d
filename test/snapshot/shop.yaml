# An application whose objects the server and its controllers add to. The sample snapshot holds it, applied.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: { pod-security.kubernetes.io/enforce: baseline }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: web, namespace: shop }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: limits, namespace: shop }
spec:
  hard: { pods: "20", services.nodeports: "1", persistentvolumeclaims: "1" }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: settings, namespace: shop }
immutable: true
data: { "on": "yes", script: "a < b\n  indented\n", octal: "0644" }
---
apiVersion: v1
kind: Secret
metadata:
  name: login
  namespace: shop
  annotations:
    team: payments
    copy: the password is correct-horse
    checksum: 6f1ed002ab5595859014ebf0951522d96f1ed002ab5595859014ebf0951522d9
stringData: { password: correct-horse, url: "db?a=<1>&b=battery-staple" }
---
apiVersion: v1
kind: Secret
metadata: { name: registry, namespace: shop }
type: kubernetes.io/dockerconfigjson
data: { .dockerconfigjson: eyJhdXRocyI6eyJyLmludmFsaWQiOnsiYXV0aCI6InRyb3ViYWRvdXIifX19 }
---
apiVersion: v1
kind: Service
metadata: { name: web, namespace: shop }
spec:
  type: NodePort
  selector: { app: web }
  ports: [{ port: 80 }]
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: shop-data }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  hostPath: { path: /data }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, namespace: shop }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web, namespace: shop }
spec:
  replicas: 2
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      nodeName: node-a
      serviceAccountName: web
      containers: [{ name: web, image: "web:1", resources: { requests: { cpu: 0.5 } } }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: migrate, namespace: shop }
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: web
      containers: [{ name: migrate, image: "web:1" }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: web, namespace: shop }
spec:
  minAvailable: 1
  selector: { matchLabels: { app: web } }
---
# Not the version that the server prefers.
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: web, namespace: shop }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
  maxReplicas: 4
  targetCPUUtilizationPercentage: 70
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: never-shrink }
spec:
  matchConstraints:
    resourceRules: [{ apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [deployments] }]
  validations:
    - { expression: "object.spec.replicas >= oldObject.spec.replicas", message: never shrink }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: never-shrink }
spec: { policyName: never-shrink, validationActions: [Deny] }
