apiVersion: v1
kind: Service
metadata:
  name: public
  namespace: shop
spec:
  type: LoadBalancer
  selector: { app: web }
  ports:
    - port: 443
---
apiVersion: v1
kind: Service
metadata:
  name: internal
  namespace: shop
spec:
  type: ClusterIP
  selector: { app: web }
  ports:
    - port: 443
