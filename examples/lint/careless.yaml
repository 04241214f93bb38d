# Three mistakes that the API server would accept. Run: kadmit lint examples/lint
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: careless
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
  validations:
    - expression: "!has(object.spec.hostNetwrok)"
    - expression: >-
        object.spec.containers.all(c,
          c.securityContext.runAsNonRoot == true)
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: careless
spec:
  policyName: careless
  validationActions: [Deny]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: db
spec:
  maxUnavailable: 0
  selector:
    matchLabels:
      app: db
