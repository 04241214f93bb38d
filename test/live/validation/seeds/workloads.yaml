apiVersion: v1
kind: PodTemplate
metadata: { name: plain }
template:
  metadata:
    labels: { app: web }
    annotations: { example.com/note: a, container.apparmor.security.beta.kubernetes.io/web: runtime/default }
  spec:
    serviceAccountName: web
    priorityClassName: high
    preemptionPolicy: Never
    runtimeClassName: sandbox
    overhead: { cpu: 100m, memory: 64Mi, hugepages-2Mi: 2Mi }
    hostNetwork: true
    containers: [{ name: web, image: nginx:1.27, ports: [{ containerPort: 80 }] }]
---
apiVersion: v1
kind: PodTemplate
metadata: { name: unmasked }
template:
  spec:
    hostUsers: false
    containers: [{ name: build, image: build:1, securityContext: { procMount: Unmasked } }]
---
apiVersion: v1
kind: ReplicationController
metadata: { name: web }
spec:
  replicas: 2
  minReadySeconds: 5
  selector: { app: web }
  template:
    metadata: { labels: { app: web, version: v1 } }
    spec:
      containers: [{ name: web, image: nginx:1.27 }]
      volumes: [{ name: disk, gcePersistentDisk: { pdName: web, readOnly: true } }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: rolling, labels: { app: web }, annotations: { example.com/owner: shop }, finalizers: [example.com/hold] }
spec:
  replicas: 3
  minReadySeconds: 10
  progressDeadlineSeconds: 60
  revisionHistoryLimit: 5
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 0 } }
  selector: { matchLabels: { app: web }, matchExpressions: [{ key: tier, operator: In, values: [front, edge] }] }
  template:
    metadata: { labels: { app: web, tier: front } }
    spec:
      containers:
        - name: web
          image: nginx:1.27
          env: [{ name: MODE, value: fast }]
          ports: [{ name: http, containerPort: 80 }]
          resources: { requests: { cpu: 100m, memory: 64Mi }, limits: { memory: 128Mi } }
          volumeMounts: [{ name: settings, mountPath: /etc/web }]
      volumes: [{ name: settings, configMap: { name: settings } }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: recreated }
spec:
  strategy: { type: Recreate }
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: db, image: postgres:16 }] }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: web }
spec:
  replicas: 2
  minReadySeconds: 5
  selector: { matchExpressions: [{ key: app, operator: Exists }, { key: tier, operator: NotIn, values: [back] }] }
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: web, image: nginx:1.27 }] }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 3
  serviceName: db
  minReadySeconds: 5
  revisionHistoryLimit: 3
  ordinals: { start: 1 }
  podManagementPolicy: Parallel
  persistentVolumeClaimRetentionPolicy: { whenDeleted: Delete, whenScaled: Retain }
  updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1, maxUnavailable: 50% } }
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db }, annotations: { example.com/backup: nightly } }
    spec:
      hostname: db
      containers:
        - { name: db, image: postgres:16, volumeMounts: [{ name: data, mountPath: /data }, { name: run, mountPath: /run }] }
      volumes: [{ name: run, emptyDir: {} }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce, ReadOnlyMany]
        storageClassName: fast
        volumeMode: Filesystem
        selector: { matchLabels: { disk: ssd } }
        resources: { requests: { storage: 10Gi } }
        dataSource: { kind: PersistentVolumeClaim, name: seed }
        dataSourceRef: { kind: PersistentVolumeClaim, name: seed }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: queue }
spec:
  serviceName: queue
  podManagementPolicy: OrderedReady
  updateStrategy: { type: OnDelete }
  selector: { matchLabels: { app: queue } }
  template:
    metadata: { labels: { app: queue } }
    spec: { containers: [{ name: queue, image: queue:1 }] }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  minReadySeconds: 5
  revisionHistoryLimit: 3
  updateStrategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 0, maxSurge: 10% } }
  selector: { matchLabels: { app: agent }, matchExpressions: [{ key: app, operator: In, values: [agent] }] }
  template:
    metadata: { labels: { app: agent } }
    spec:
      tolerations: [{ operator: Exists }]
      containers: [{ name: agent, image: agent:1 }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: by-hand }
spec:
  updateStrategy: { type: OnDelete }
  selector: { matchLabels: { app: driver } }
  template:
    metadata: { labels: { app: driver } }
    spec: { containers: [{ name: driver, image: driver:1 }] }
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: { name: db-1 }
revision: 1
data: { spec: { replicas: 1 } }
---
apiVersion: batch/v1
kind: Job
metadata: { name: indexed }
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 2
  backoffLimitPerIndex: 1
  maxFailedIndexes: 3
  podReplacementPolicy: Failed
  managedBy: example.com/queue
  podFailurePolicy:
    rules:
      - { action: FailIndex, onExitCodes: { containerName: work, operator: In, values: [1, 42] } }
      - { action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: "True" }] }
      - { action: FailJob, onExitCodes: { operator: NotIn, values: [0, 3] } }
  successPolicy: { rules: [{ succeededIndexes: "0,2-4", succeededCount: 2 }, { succeededCount: 6 }] }
  template:
    spec: { restartPolicy: Never, containers: [{ name: work, image: work:1 }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: suspended }
spec:
  suspend: true
  completionMode: NonIndexed
  backoffLimit: 3
  activeDeadlineSeconds: 600
  ttlSecondsAfterFinished: 60
  podReplacementPolicy: TerminatingOrFailed
  template:
    metadata: { labels: { app: work }, annotations: { example.com/queue: main } }
    spec:
      restartPolicy: OnFailure
      nodeSelector: { disk: ssd }
      tolerations: [{ key: batch, operator: Exists }]
      containers: [{ name: work, image: work:1, resources: { requests: { cpu: "1" } } }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: manual }
spec:
  manualSelector: true
  selector: { matchLabels: { run: one } }
  template:
    metadata: { labels: { run: one } }
    spec: { restartPolicy: Never, containers: [{ name: work, image: work:1 }] }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: nightly }
spec:
  schedule: "*/15 1-5,22 ? JAN-jun mon-5/2"
  timeZone: Europe/Berlin
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 100
  successfulJobsHistoryLimit: 2
  failedJobsHistoryLimit: 2
  jobTemplate:
    metadata: { labels: { app: report } }
    spec:
      backoffLimit: 2
      podFailurePolicy: { rules: [{ action: Count, onPodConditions: [{ type: Ready, status: "False" }] }] }
      template:
        spec: { restartPolicy: Never, containers: [{ name: report, image: report:1 }] }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: often }
spec:
  schedule: "@every 1h30m"
  concurrencyPolicy: Replace
  jobTemplate:
    spec:
      template:
        spec: { restartPolicy: OnFailure, containers: [{ name: poll, image: poll:1 }] }
