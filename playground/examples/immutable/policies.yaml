# No policy is needed: the server itself keeps some fields from changing.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
