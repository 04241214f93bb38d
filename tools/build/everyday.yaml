# What most repositories have and the examples lack. The build checks it, to keep the bytecode that it needs.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: limits.example.com }
spec:
  group: example.com
  scope: Cluster
  names: { plural: limits, kind: Limit }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                memory: { type: string, default: 0.5Gi }
                cpu: { type: number }
                tags: { type: array, items: { type: string } }
---
apiVersion: example.com/v1
kind: Limit
metadata: { name: usual }
spec: { cpu: 0.5, tags: ["^v[0-9]+$", stable] }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: limits }
spec:
  paramKind: { apiVersion: example.com/v1, kind: Limit }
  matchConstraints:
    resourceRules:
      - { apiGroups: [batch], apiVersions: [v1], operations: [CREATE], resources: [jobs, cronjobs] }
  variables:
    - name: containers
      expression: "object.kind == 'Job' ? object.spec.template.spec.containers + [] : []"
  validations:
    - expression: >-
        object.kind != 'Job' || variables.containers.all(each,
          quantity(string(params.spec.cpu)).compareTo(quantity(each.resources.limits.cpu)) != -1 &&
          quantity(params.spec.memory).isGreaterThan(quantity(each.resources.limits.memory)))
    - expression: >-
        variables.containers.exists_one(each, params.spec.tags.exists(tag, each.image.split(':')[1].matches(tag)) ||
          [each.image.lowerAscii()].all(image, image.findAll(":[\\w.-]{1,127}(/)?").size() == int('2')))
      messageExpression: object.kind + " " + object.metadata.name + " has an odd tag"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: limits }
spec:
  policyName: limits
  validationActions: [Deny]
  paramRef: { name: usual, parameterNotFoundAction: Deny }
---
apiVersion: batch/v1
kind: Job
metadata: { name: report, annotations: { team: data } }
spec:
  template:
    metadata: { annotations: { team: data } }
    spec:
      restartPolicy: Never
      nodeSelector: { kubernetes.io/os: linux }
      tolerations: [{ operator: Exists }]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: { matchExpressions: [{ key: app, operator: In, values: [report] }] }
      securityContext: { seccompProfile: { type: RuntimeDefault } }
      initContainers: [{ name: wait, image: busybox }]
      containers:
        - name: report
          image: example.com/report:latest
          resources: { limits: { cpu: 0.25, memory: 1000Mi } }
          env:
            - { name: POD, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
            - { name: KEY, valueFrom: { secretKeyRef: { name: report, key: key } } }
          livenessProbe: { exec: { command: ["true"] } }
          volumeMounts: [{ name: data, mountPath: /data }]
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: report } }
        - { name: logs, hostPath: { path: /var/log } }
        - { name: settings, configMap: { name: report, items: [{ key: a, path: a }] } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: report }
spec:
  schedule: "*/5 * * * *"
  jobTemplate: { spec: { template: { spec: { restartPolicy: Never, containers: [{ name: a, image: a }] } } } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: report }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
---
apiVersion: v1
kind: Service
metadata: { name: report }
spec: { type: NodePort, selector: { app: report }, ports: [{ port: 80 }] }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: report }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: report }
  maxReplicas: 3
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: report }
spec:
  podSelector: {}
  ingress: [{ from: [{ podSelector: {} }], ports: [{ port: 80 }] }]
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: report }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: report }
rules: [{ apiGroups: [""], resources: [pods], verbs: [get] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: report }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: report }
subjects: [{ kind: ServiceAccount, name: report }]
