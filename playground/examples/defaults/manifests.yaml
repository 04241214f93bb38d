# No pull policy is written here, but the default for :latest is Always.
# Change the tag to 1.4.
apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: shop
spec:
  containers:
    - name: app
      image: example.com/web:latest
