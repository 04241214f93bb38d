# The webhooks' rules match nothing, so a stored one is never called.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: { name: checks }
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1, v1beta1]
    sideEffects: None
    failurePolicy: Ignore
    matchPolicy: Exact
    timeoutSeconds: 5
    clientConfig: { service: { name: hook, namespace: default, path: /check/a, port: 8443 } }
    namespaceSelector: { matchExpressions: [{ key: team, operator: In, values: [a] }] }
    objectSelector: { matchLabels: { app: web } }
    rules:
      - { apiGroups: [example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [things, things/status], scope: Namespaced }
    matchConditions:
      - { name: not-robots, expression: "!request.userInfo.username.startsWith('system:')" }
      - { name: allowed, expression: "authorizer.group('').resource('pods').check('get').allowed()" }
  - name: other.example.com
    admissionReviewVersions: [v1]
    sideEffects: NoneOnDryRun
    clientConfig: { url: "https://hook.invalid:8443/check" }
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: { name: changes }
webhooks:
  - name: change.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    reinvocationPolicy: IfNeeded
    clientConfig: { url: "https://hook.invalid/change" }
    rules: [{ apiGroups: [example.com], apiVersions: ["*"], operations: ["*"], resources: ["*", "*/scale"], scope: Cluster }]
    matchConditions: [{ name: example.com/named, expression: "object.metadata.name == 'a'" }]
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1.metrics.example.com }
spec:
  group: metrics.example.com
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 10
  insecureSkipTLSVerify: true
  service: { name: metrics, namespace: default, port: 443 }
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1.local.example.com }
spec: { group: local.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 10 }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: { name: robots }
spec:
  priorityLevelConfiguration: { name: workload-low }
  matchingPrecedence: 9000
  distinguisherMethod: { type: ByUser }
  rules:
    - subjects:
        - { kind: ServiceAccount, serviceAccount: { name: "*", namespace: robots } }
        - { kind: User, user: { name: dev } }
        - { kind: Group, group: { name: team } }
      resourceRules:
        - { verbs: [get, list], apiGroups: [""], resources: [pods], namespaces: [default] }
        - { verbs: ["*"], apiGroups: ["*"], resources: ["*"], clusterScope: true, namespaces: ["*"] }
      nonResourceRules: [{ verbs: [get], nonResourceURLs: [/healthz, /logs/*] }, { verbs: ["*"], nonResourceURLs: ["*"] }]
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: { name: queued }
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 5
    lendablePercent: 50
    borrowingLimitPercent: 200
    limitResponse: { type: Queue, queuing: { queues: 32, handSize: 4, queueLengthLimit: 50 } }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: { name: rejected }
spec: { type: Limited, limited: { limitResponse: { type: Reject } } }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: { name: exempt }
spec: { type: Exempt, exempt: { nominalConcurrencyShares: 1, lendablePercent: 10 } }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1beta2
kind: PriorityLevelConfiguration
metadata: { name: assured }
spec: { type: Limited, limited: { assuredConcurrencyShares: 5, limitResponse: { type: Reject } } }
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata: { name: dev }
spec:
  signerName: example.com/signer
  usages: [client auth, digital signature]
  expirationSeconds: 3600
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlITU1IUUNBUUF3RWpFUU1BNEdBMVVFQXd3SFpYaGhiWEJzWlRCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OQpBd0VIQTBJQUJJdEQrNXM4WEgvVEhyZjNoZTNkVmRMUmNYaStzbWhWWE5vK29vMFJkQnBWV1B5QkMvWmhnOFY0CnowemhDL0F6bW9SbDFQRER2YlljaTAveUdhek5OVWlnQURBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQTVDOEcKRW5UaXdjTWhHb3cvT2tQWGJTVnEvT2greThnTVNNRHVyTDkydE5nQ0lBTCtabk45YXhwcUdKZWNDSDg3eWdJYQppZEcrUnFZdW9JNmtmYnN0SVdRMgotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
---
apiVersion: certificates.k8s.io/v1alpha1
kind: ClusterTrustBundle
metadata: { name: "example.com:signer:v1alpha1" }
spec:
  signerName: example.com/signer
  trustBundle: |
    -----BEGIN CERTIFICATE-----
    MIIBezCCASGgAwIBAgIUSii5jpzMDBGDbW/4GuV5lz/QaJ0wCgYIKoZIzj0EAwIw
    EjEQMA4GA1UEAwwHZXhhbXBsZTAgFw0yNjEyMjkwMzMzMTdaGA8yMTI2MTIwNTAz
    MzMxN1owEjEQMA4GA1UEAwwHZXhhbXBsZTBZMBMGByqGSM49AgEGCCqGSM49AwEH
    A0IABItD+5s8XH/THrf3he3dVdLRcXi+smhVXNo+oo0RdBpVWPyBC/Zhg8V4z0zh
    C/AzmoRl1PDDvbYci0/yGazNNUijUzBRMB0GA1UdDgQWBBTGQMr9CCHo+oIXIJ4n
    DB+nnFhXdTAfBgNVHSMEGDAWgBTGQMr9CCHo+oIXIJ4nDB+nnFhXdTAPBgNVHRMB
    Af8EBTADAQH/MAoGCCqGSM49BAMCA0gAMEUCIF2qpUCx/5KneC5mZtK0SbXcLNbD
    7/JM8mYgDp4WidJcAiEAk4d34R/JRz/hsCMPMhxNznVgu6fQpl5ogzoB0N+IHbc=
    -----END CERTIFICATE-----
---
apiVersion: certificates.k8s.io/v1beta1
kind: ClusterTrustBundle
metadata: { name: "example.com:signer:v1beta1" }
spec:
  signerName: example.com/signer
  trustBundle: |
    -----BEGIN CERTIFICATE-----
    MIIBezCCASGgAwIBAgIUSii5jpzMDBGDbW/4GuV5lz/QaJ0wCgYIKoZIzj0EAwIw
    EjEQMA4GA1UEAwwHZXhhbXBsZTAgFw0yNjEyMjkwMzMzMTdaGA8yMTI2MTIwNTAz
    MzMxN1owEjEQMA4GA1UEAwwHZXhhbXBsZTBZMBMGByqGSM49AgEGCCqGSM49AwEH
    A0IABItD+5s8XH/THrf3he3dVdLRcXi+smhVXNo+oo0RdBpVWPyBC/Zhg8V4z0zh
    C/AzmoRl1PDDvbYci0/yGazNNUijUzBRMB0GA1UdDgQWBBTGQMr9CCHo+oIXIJ4n
    DB+nnFhXdTAfBgNVHSMEGDAWgBTGQMr9CCHo+oIXIJ4nDB+nnFhXdTAPBgNVHRMB
    Af8EBTADAQH/MAoGCCqGSM49BAMCA0gAMEUCIF2qpUCx/5KneC5mZtK0SbXcLNbD
    7/JM8mYgDp4WidJcAiEAk4d34R/JRz/hsCMPMhxNznVgu6fQpl5ogzoB0N+IHbc=
    -----END CERTIFICATE-----
