apiVersion: v1
kind: Pod
metadata:
  name: containers
  labels: { app: web }
  annotations: { controller.kubernetes.io/pod-deletion-cost: "-5" }
spec:
  restartPolicy: OnFailure
  activeDeadlineSeconds: 600
  terminationGracePeriodSeconds: 20
  imagePullSecrets: [{ name: registry }]
  readinessGates: [{ conditionType: example.com/ready }]
  initContainers:
    - name: prepare
      image: busybox:1.36
      imagePullPolicy: Never
      ports: [{ containerPort: 80, hostPort: 8080 }, { containerPort: 81, hostPort: 8081 }]
    - { name: wait, image: busybox, imagePullPolicy: Always, terminationMessagePolicy: File }
  containers:
    - name: web
      image: nginx:1.27
      imagePullPolicy: IfNotPresent
      terminationMessagePolicy: FallbackToLogsOnError
      ports:
        - { name: http, containerPort: 80, hostPort: 8080, protocol: TCP }
        - { name: dns, containerPort: 53, hostPort: 53, hostIP: 192.0.2.1, protocol: UDP }
    - { name: helper, image: helper:1, ports: [{ name: signal, containerPort: 9, hostPort: 8081, protocol: SCTP }] }
---
apiVersion: v1
kind: Pod
metadata: { name: probes }
spec:
  restartPolicy: Always
  containers:
    - name: web
      image: nginx:1.27
      livenessProbe:
        httpGet: { path: /live, port: http, scheme: HTTPS, httpHeaders: [{ name: X-Probe, value: live }] }
        initialDelaySeconds: 5
        terminationGracePeriodSeconds: 10
      readinessProbe: { tcpSocket: { port: 80 }, successThreshold: 2, periodSeconds: 5, timeoutSeconds: 2 }
      startupProbe: { grpc: { port: 9000, service: health }, failureThreshold: 30, successThreshold: 1 }
      lifecycle:
        postStart: { exec: { command: [warm] } }
        preStop: { httpGet: { port: 80, scheme: HTTP } }
---
apiVersion: v1
kind: Pod
metadata: { name: environment }
spec:
  containers:
    - name: web
      image: nginx:1.27
      env:
        - { name: MODE, value: fast }
        - { name: NAME, valueFrom: { fieldRef: { apiVersion: v1, fieldPath: metadata.name } } }
        - { name: NODE, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }
        - { name: IP, valueFrom: { fieldRef: { fieldPath: status.podIP } } }
        - { name: APP, valueFrom: { fieldRef: { fieldPath: "metadata.labels['example.com/app']" } } }
        - { name: CPU, valueFrom: { resourceFieldRef: { resource: limits.cpu, divisor: 1m } } }
        - { name: PAGES, valueFrom: { resourceFieldRef: { resource: requests.hugepages-2Mi, divisor: 1Mi } } }
        - { name: LEVEL, valueFrom: { configMapKeyRef: { name: settings, key: log.level, optional: true } } }
        - { name: TOKEN, valueFrom: { secretKeyRef: { name: access, key: token } } }
      envFrom: [{ prefix: APP_, configMapRef: { name: settings } }, { secretRef: { name: access } }]
---
apiVersion: v1
kind: Pod
metadata: { name: resources }
spec:
  restartPolicy: Never
  resourceClaims: [{ name: gpu, resourceClaimName: shared }, { name: nic, resourceClaimTemplateName: fast }]
  initContainers:
    - { name: prepare, image: busybox:1.36, resources: { requests: { cpu: 100m }, limits: { memory: 64Mi } } }
  containers:
    - name: web
      image: nginx:1.27
      resizePolicy: [{ resourceName: cpu, restartPolicy: NotRequired }]
      resources:
        requests: { cpu: 250m, memory: 128Mi, ephemeral-storage: 1Gi, example.com/gpu: "1" }
        limits: { cpu: "1", memory: 256Mi, hugepages-2Mi: 4Mi, example.com/gpu: "1" }
        claims: [{ name: gpu }, { name: nic, request: first }, { name: nic, request: second }]
---
apiVersion: v1
kind: Pod
metadata: { name: resizable }
spec:
  containers:
    - name: web
      image: nginx:1.27
      resizePolicy: [{ resourceName: memory, restartPolicy: RestartContainer }]
      resources: { requests: { cpu: 500m, memory: 1Gi }, limits: { cpu: 500m, memory: 1Gi } }
    - { name: helper, image: helper:1, resources: { limits: { cpu: 100m, memory: 64Mi } } }
---
apiVersion: v1
kind: Pod
metadata: { name: pod-resources }
spec:
  resources: { requests: { cpu: "1", memory: 512Mi }, limits: { cpu: "2", memory: 1Gi, hugepages-2Mi: 8Mi } }
  containers:
    - name: web
      image: nginx:1.27
      resources: { requests: { cpu: 500m }, limits: { cpu: "1", memory: 256Mi, hugepages-2Mi: 4Mi } }
    - { name: helper, image: helper:1 }
---
apiVersion: v1
kind: Pod
metadata: { name: mounts }
spec:
  containers:
    - name: web
      image: nginx:1.27
      securityContext: { privileged: true }
      volumeMounts:
        - { name: scratch, mountPath: /tmp, subPath: web/tmp, mountPropagation: HostToContainer }
        - { name: host, mountPath: /host, subPathExpr: $(NAME), mountPropagation: Bidirectional }
        - { name: host, mountPath: /view, readOnly: true, recursiveReadOnly: Enabled, mountPropagation: None }
        - { name: scratch, mountPath: /plain, recursiveReadOnly: Disabled }
      volumeDevices: [{ name: data, devicePath: /dev/data }, { name: own, devicePath: /dev/own }]
  volumes:
    - { name: scratch, emptyDir: { medium: Memory, sizeLimit: 1Gi } }
    - { name: host, hostPath: { path: /var/lib/web, type: DirectoryOrCreate } }
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - name: own
      ephemeral:
        volumeClaimTemplate:
          metadata: { labels: { app: web }, annotations: { example.com/use: scratch } }
          spec:
            accessModes: [ReadWriteOnce]
            volumeMode: Block
            storageClassName: fast
            resources: { requests: { storage: 1Gi } }
            dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
---
apiVersion: v1
kind: Pod
metadata: { name: files }
spec:
  containers: [{ name: web, image: nginx:1.27, volumeMounts: [{ name: all, mountPath: /etc/all }] }]
  volumes:
    - { name: keys, secret: { secretName: access, defaultMode: 256, items: [{ key: token, path: a/token, mode: 288 }] } }
    - { name: settings, configMap: { name: settings, items: [{ key: a, path: a.conf }, { key: b, path: b.conf }] } }
    - name: self
      downwardAPI:
        defaultMode: 420
        items:
          - { path: labels, fieldRef: { fieldPath: metadata.labels }, mode: 292 }
          - { path: note, fieldRef: { fieldPath: "metadata.annotations['Note']" } }
          - { path: memory, resourceFieldRef: { containerName: web, resource: limits.memory, divisor: 1Ki } }
    - name: all
      projected:
        defaultMode: 420
        sources:
          - secret: { name: access, items: [{ key: token, path: secret }] }
          - configMap: { name: settings, items: [{ key: a, path: settings/a }] }
          - downwardAPI: { items: [{ path: uid, fieldRef: { fieldPath: metadata.uid } }] }
          - serviceAccountToken: { path: token, audience: vault, expirationSeconds: 3600 }
---
apiVersion: v1
kind: Pod
metadata: { name: network-volumes }
spec:
  containers: [{ name: web, image: nginx:1.27, volumeMounts: [{ name: nfs, mountPath: /nfs }] }]
  volumes:
    - { name: nfs, nfs: { server: files.example.com, path: /export } }
    - { name: git, gitRepo: { repository: "https://example.com/a.git", directory: src } }
    - name: iscsi
      iscsi:
        targetPortal: 192.0.2.1:3260
        iqn: iqn.2001-04.com.example:storage
        initiatorName: eui.0123456789ABCDEF
        lun: 1
        chapAuthSession: true
        secretRef: { name: chap }
    - { name: fc, fc: { targetWWNs: ["500a0982991b8dc5"], lun: 2 } }
    - { name: wwid, fc: { wwids: [3600508b400105e21] } }
    - { name: gluster, glusterfs: { endpoints: gluster, path: web } }
    - { name: rbd, rbd: { monitors: ["192.0.2.1:6789"], image: web } }
    - { name: ceph, cephfs: { monitors: ["192.0.2.1:6789"] } }
    - { name: quobyte, quobyte: { registry: "a:7861,[::1]:7861", volume: web, tenant: shop } }
    - { name: flocker, flocker: { datasetName: web } }
    - { name: flex, flexVolume: { driver: example.com/lvm, options: { example.com/size: large } } }
    - { name: csi, csi: { driver: secrets.example.com, nodePublishSecretRef: { name: access } } }
---
apiVersion: v1
kind: Pod
metadata: { name: cloud-volumes }
spec:
  containers: [{ name: web, image: nginx:1.27 }]
  volumes:
    - { name: gce, gcePersistentDisk: { pdName: web, partition: 1 } }
    - { name: aws, awsElasticBlockStore: { volumeID: vol-1, partition: 2 } }
    - { name: blob, azureDisk: { diskName: web, diskURI: "https://example.com/a.vhd", cachingMode: None, kind: Dedicated } }
    - { name: managed, azureDisk: { diskName: web, diskURI: /subscriptions/a/disks/web, kind: Managed } }
    - { name: share, azureFile: { secretName: access, shareName: web } }
    - { name: cinder, cinder: { volumeID: web, secretRef: { name: access } } }
    - { name: vsphere, vsphereVolume: { volumePath: web.vmdk } }
    - { name: photon, photonPersistentDisk: { pdID: web } }
    - { name: portworx, portworxVolume: { volumeID: web } }
    - { name: scale, scaleIO: { gateway: gate, system: main, volumeName: web, secretRef: { name: access } } }
    - { name: storageos, storageos: { volumeName: web, volumeNamespace: shop, secretRef: { name: access } } }
---
apiVersion: v1
kind: Pod
metadata:
  name: security
  annotations:
    seccomp.security.alpha.kubernetes.io/pod: runtime/default
    container.seccomp.security.alpha.kubernetes.io/web: localhost/profiles/web.json
    container.apparmor.security.beta.kubernetes.io/web: localhost/web
spec:
  os: { name: linux }
  shareProcessNamespace: true
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    fsGroup: 2000
    fsGroupChangePolicy: OnRootMismatch
    supplementalGroups: [3000]
    supplementalGroupsPolicy: Strict
    seLinuxChangePolicy: Recursive
    seccompProfile: { type: RuntimeDefault }
    appArmorProfile: { type: RuntimeDefault }
    sysctls: [{ name: net.ipv4.tcp_syncookies, value: "1" }, { name: kernel.shm_rmid_forced, value: "1" }]
  containers:
    - name: web
      image: nginx:1.27
      securityContext:
        runAsUser: 101
        allowPrivilegeEscalation: false
        privileged: false
        procMount: Default
        capabilities: { add: [NET_BIND_SERVICE], drop: [ALL] }
        seccompProfile: { type: Localhost, localhostProfile: profiles/web.json }
        appArmorProfile: { type: Localhost, localhostProfile: web }
---
apiVersion: v1
kind: Pod
metadata: { name: user-namespace }
spec:
  hostUsers: false
  containers:
    - name: web
      image: nginx:1.27
      securityContext:
        capabilities: { add: [CAP_SYS_ADMIN] }
        seccompProfile: { type: Unconfined }
        appArmorProfile: { type: Unconfined }
---
apiVersion: v1
kind: Pod
metadata: { name: windows }
spec:
  os: { name: windows }
  hostNetwork: true
  securityContext: { windowsOptions: { hostProcess: true, runAsUserName: 'NT AUTHORITY\SYSTEM' } }
  containers:
    - name: agent
      image: agent:1
      securityContext:
        runAsNonRoot: false
        windowsOptions: { hostProcess: true, gmsaCredentialSpecName: agent, gmsaCredentialSpec: "{}", runAsUserName: me }
    - { name: helper, image: helper:1 }
---
apiVersion: v1
kind: Pod
metadata: { name: host }
spec:
  hostNetwork: true
  hostPID: true
  hostIPC: true
  nodeName: node-a
  hostname: web-0
  subdomain: web
  setHostnameAsFQDN: true
  dnsPolicy: None
  dnsConfig:
    nameservers: [192.0.2.53, "2001:db8::53"]
    searches: [shop.example.com, example.com.]
    options: [{ name: ndots, value: "2" }]
  hostAliases: [{ ip: 192.0.2.9, hostnames: [db.example.com, db] }]
  securityContext: { fsGroupChangePolicy: Always, supplementalGroupsPolicy: Merge, sysctls: [{ name: vm.swappiness, value: "1" }] }
  containers: [{ name: web, image: nginx:1.27, ports: [{ containerPort: 80, hostPort: 80 }, { containerPort: 443 }] }]
---
apiVersion: v1
kind: Pod
metadata:
  name: nodes
  annotations: { scheduler.alpha.kubernetes.io/tolerations: '[{"key":"gpu","operator":"Exists"}]' }
spec:
  dnsPolicy: ClusterFirstWithHostNet
  schedulingGates: [{ name: example.com/quota }, { name: approval }]
  nodeSelector: { kubernetes.io/os: linux, disk: ssd }
  tolerations:
    - { key: dedicated, operator: Equal, value: web, effect: NoSchedule }
    - { key: example.com/flaky, operator: Exists, effect: NoExecute, tolerationSeconds: 60 }
    - { operator: Exists, effect: PreferNoSchedule }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: zone, operator: In, values: [a, b] }, { key: cores, operator: Gt, values: ["4"] }]
          - matchFields: [{ key: metadata.name, operator: NotIn, values: [node-a] }]
      preferredDuringSchedulingIgnoredDuringExecution:
        - { weight: 10, preference: { matchExpressions: [{ key: spot, operator: DoesNotExist }] } }
  containers: [{ name: web, image: nginx:1.27 }]
---
apiVersion: v1
kind: Pod
metadata: { name: neighbours, labels: { app: web, version: v1, tenant: a } }
spec:
  dnsPolicy: Default
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: topology.kubernetes.io/zone
          labelSelector: { matchLabels: { app: cache } }
          namespaces: [shop]
          namespaceSelector: { matchExpressions: [{ key: team, operator: Exists }] }
          matchLabelKeys: [version]
          mismatchLabelKeys: [tenant]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            topologyKey: kubernetes.io/hostname
            labelSelector: { matchExpressions: [{ key: app, operator: In, values: [web] }] }
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
      minDomains: 2
      nodeAffinityPolicy: Honor
      nodeTaintsPolicy: Ignore
      matchLabelKeys: [version]
      labelSelector: { matchLabels: { app: web } }
    - maxSkew: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector: { matchExpressions: [{ key: app, operator: NotIn, values: [db] }] }
  containers: [{ name: web, image: nginx:1.27 }]
---
# Without their gates the server drops these fields.
apiVersion: v1
kind: Pod
metadata: { name: gated }
spec:
  os: { name: linux }
  hostnameOverride: web.example.com
  containers:
    - name: web
      image: nginx:1.27
      lifecycle: { stopSignal: SIGRTMIN+3 }
      volumeMounts: [{ name: model, mountPath: /model, subPath: v1 }]
  volumes:
    - { name: model, image: { reference: example.com/model:1, pullPolicy: IfNotPresent } }
    - name: trust
      projected:
        sources:
          - clusterTrustBundle: { name: "example.com:ca:one", path: one.pem }
          - clusterTrustBundle: { signerName: example.com/ca, labelSelector: { matchLabels: { live: "yes" } }, path: all.pem }
          - podCertificate: { signerName: example.com/ca, keyType: ED25519, maxExpirationSeconds: 86400, keyPath: key.pem }
---
apiVersion: v1
kind: Pod
metadata: { name: sidecar }
spec:
  initContainers:
    - name: proxy
      image: proxy:1
      restartPolicy: Always
      resources: { requests: { cpu: 100m, memory: 32Mi }, limits: { memory: 64Mi } }
    - { name: prepare, image: busybox:1.36, resources: { requests: { cpu: 50m } } }
  containers: [{ name: web, image: nginx:1.27, resources: { requests: { cpu: 200m } } }]
