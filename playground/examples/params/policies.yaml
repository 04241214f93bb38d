# The limit is in a ConfigMap, which the policy reads as params. Raise it to 4.
apiVersion: v1
kind: ConfigMap
metadata:
  name: limits
  namespace: shop
data:
  maxReplicas: "3"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: replica-limit
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [deployments]
  paramKind: { apiVersion: v1, kind: ConfigMap }
  validations:
    - expression: object.spec.replicas <= int(params.data.maxReplicas)
      messageExpression: "'this namespace allows ' + params.data.maxReplicas + ' replicas'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: replica-limit
spec:
  policyName: replica-limit
  validationActions: [Deny]
  # With no namespace here, each object's own is searched.
  paramRef: { name: limits, parameterNotFoundAction: Deny }
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
