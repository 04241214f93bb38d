apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db, namespace: shop }
spec:
  replicas: 3
  serviceName: db
  selector:
    matchLabels: { app: db }
  template:
    metadata:
      labels: { app: db }
    spec:
      containers:
        - { name: db, image: registry.example.com/shop/db:16.2 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: db, namespace: shop }
spec:
  # 75% of 3 rounds up to 3, so no pod may ever go.
  minAvailable: 75%
  selector:
    matchLabels: { app: db }
