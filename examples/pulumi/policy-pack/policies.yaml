apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: budgets-name-a-team
spec:
  matchConstraints:
    resourceRules:
      - { apiGroups: [policy], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [poddisruptionbudgets] }
  validations:
    - expression: object.metadata.?labels.team.hasValue()
      message: a budget needs a team label, so that a blocked drain has someone to call
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: budgets-name-a-team
spec:
  policyName: budgets-name-a-team
  validationActions: [Deny]
