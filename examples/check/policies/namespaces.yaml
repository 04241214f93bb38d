apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    environment: production
    pod-security.kubernetes.io/enforce: baseline
