# Each mutation changes the object before any validating policy sees it.
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: add-proxy
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
  matchConditions:
    - name: wants-a-proxy
      expression: object.metadata.?labels.mesh.orValue('') != 'none'
  reinvocationPolicy: Never
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >
          Object{spec: Object.spec{initContainers: [
            Object.spec.initContainers{name: "proxy", image: "example.com/proxy:2.0", restartPolicy: "Always"}
          ]}}
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >
          Object{metadata: Object.metadata{labels: {"mesh": "proxied"}}}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: add-proxy
spec:
  policyName: add-proxy
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
