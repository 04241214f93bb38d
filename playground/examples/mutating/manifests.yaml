# Add "labels: { mesh: none }" to the metadata, and the policy stays away.
apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: shop
spec:
  containers:
    - name: app
      image: example.com/web:1.4
