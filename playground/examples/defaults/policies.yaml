# A policy sees an object after the server has filled in its defaults.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: no-needless-pulls
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
  validations:
    - expression: object.spec.containers.all(c, c.imagePullPolicy != 'Always')
      message: do not pull an image on every start
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: no-needless-pulls
spec:
  policyName: no-needless-pulls
  validationActions: [Deny]
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
