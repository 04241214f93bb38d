# Pod Security needs no policy, only a label. Try privileged, and restricted.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: baseline
