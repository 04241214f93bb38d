# A policy can ask who makes the request. Change Groups, above, to network.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: load-balancers
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [services]
  matchConditions:
    - name: is-a-load-balancer
      expression: object.spec.type == 'LoadBalancer'
  validations:
    - expression: "'network' in request.userInfo.groups"
      message: only the network team may make a load balancer
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: load-balancers
spec:
  policyName: load-balancers
  validationActions: [Deny]
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
