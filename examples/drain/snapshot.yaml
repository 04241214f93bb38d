# A cluster as `kubectl get ns,nodes,pods,pdb,sts -A -o yaml` prints it, cut down to what a drain reads.
apiVersion: v1
kind: List
items:
  - { apiVersion: v1, kind: Namespace, metadata: { name: shop } }
  - { apiVersion: v1, kind: Node, metadata: { name: node-a } }
  - { apiVersion: v1, kind: Node, metadata: { name: node-b } }
  - { apiVersion: v1, kind: Node, metadata: { name: node-c } }

  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: { name: cache, namespace: shop }
    spec:
      replicas: 3
      selector: { matchLabels: { app: cache } }
      template:
        metadata: { labels: { app: cache } }
        spec: { containers: [{ name: cache, image: registry.example.com/shop/cache:1.0 }] }
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: { name: cache, namespace: shop }
    spec: { maxUnavailable: 1, selector: { matchLabels: { app: cache } } }
  - apiVersion: v1
    kind: Pod
    metadata:
      name: cache-0
      namespace: shop
      labels: { app: cache }
      ownerReferences: [{ apiVersion: apps/v1, kind: StatefulSet, name: cache, controller: true }]
    spec: { nodeName: node-a }
    status: { phase: Running, conditions: [{ type: Ready, status: "True" }] }
  - apiVersion: v1
    kind: Pod
    metadata:
      name: cache-1
      namespace: shop
      labels: { app: cache }
      ownerReferences: [{ apiVersion: apps/v1, kind: StatefulSet, name: cache, controller: true }]
    spec: { nodeName: node-a }
    status: { phase: Running, conditions: [{ type: Ready, status: "True" }] }
  - apiVersion: v1
    kind: Pod
    metadata:
      name: cache-2
      namespace: shop
      labels: { app: cache }
      ownerReferences: [{ apiVersion: apps/v1, kind: StatefulSet, name: cache, controller: true }]
    spec: { nodeName: node-b }
    status: { phase: Running, conditions: [{ type: Ready, status: "True" }] }

  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: { name: queue, namespace: shop }
    spec:
      replicas: 2
      selector: { matchLabels: { app: queue } }
      template:
        metadata: { labels: { app: queue } }
        spec: { containers: [{ name: queue, image: registry.example.com/shop/queue:1.0 }] }
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: { name: queue, namespace: shop }
    spec: { minAvailable: 1, selector: { matchLabels: { app: queue } } }
  - apiVersion: v1
    kind: Pod
    metadata:
      name: queue-0
      namespace: shop
      labels: { app: queue }
      ownerReferences: [{ apiVersion: apps/v1, kind: StatefulSet, name: queue, controller: true }]
    spec: { nodeName: node-b }
    status: { phase: Running, conditions: [{ type: Ready, status: "True" }] }
  - apiVersion: v1
    kind: Pod
    metadata:
      name: queue-1
      namespace: shop
      labels: { app: queue }
      ownerReferences: [{ apiVersion: apps/v1, kind: StatefulSet, name: queue, controller: true }]
    spec: { nodeName: node-c }
    status: { phase: Running, conditions: [{ type: Ready, status: "False" }] }
