# As it was written for the first release that reads it. Never edit it: it must go on working.
apiVersion: kadmit/v1
kind: Config
kubeVersion: "1.33"
policies: [policies]
exclude: [drafts]
accept:
  - code: crd-missing
    reason: Their CRDs are installed with the operators.
clusters:
  staging:
    paths: [clusters/staging]
    kubeVersion: 1.30
    namespace: shop
    featureGates:
      AppArmorFields: true
  production:
    paths: [clusters/production]
    policies: [production-policies]
    complete: true
    disableAdmissionPlugins: [ServiceAccount]
    apply: server
    fieldManager: deployer
    forceConflicts: true
