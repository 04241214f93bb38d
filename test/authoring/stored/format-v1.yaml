# A suite as users have stored it. Add a file for each new format, and never change one.
apiVersion: kadmit/v1
kind: PolicyTest
kubeVersion: "1.34"
complete: false
namespace: default
assumeBindings: true
pods: true
cluster:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: { name: sealed }
    spec:
      matchConstraints:
        resourceRules: [{ apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [configmaps] }]
      validations:
        - { expression: "object.data == oldObject.data || request.userInfo.username == 'owner'", message: it is sealed }
cases:
  - name: unmatched
    object: &map { apiVersion: v1, kind: ConfigMap, metadata: { name: a }, data: { key: one } }
    expect: unmatched
  - name: denied
    oldObject: *map
    object: &changed { apiVersion: v1, kind: ConfigMap, metadata: { name: a }, data: { key: two } }
    expect: { denied: { by: sealed, message: sealed } }
  - name: allowed
    operation: UPDATE
    oldObject: *map
    object: *changed
    userInfo: { username: owner }
    expect: { allowed: { by: sealed }, warnings: [], audit: [], mutated: {} }
  - name: error
    oldObject: *map
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: a } }
    expect: { error: { message: no such key } }
  - name: a drain
    cluster:
      - apiVersion: v1
        kind: Pod
        metadata: { name: a }
        spec: { nodeName: node-a, containers: [{ name: a, image: a }] }
        status: { phase: Running }
    drain: [node-a]
    expect: { completes: { rounds: 1 } }
