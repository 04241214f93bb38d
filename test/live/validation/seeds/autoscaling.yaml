apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: web }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 60 } } }
    - type: ContainerResource
      containerResource: { name: memory, container: app, target: { type: AverageValue, averageValue: 1Gi } }
    - type: Pods
      pods: { metric: { name: load, selector: { matchLabels: { a: b } } }, target: { type: AverageValue, averageValue: 2 } }
  behavior:
    scaleUp:
      stabilizationWindowSeconds: 30
      selectPolicy: Max
      tolerance: "0.1"
      policies: [{ type: Pods, value: 4, periodSeconds: 60 }, { type: Percent, value: 50, periodSeconds: 15 }]
    scaleDown: { selectPolicy: Disabled }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: queue }
spec:
  scaleTargetRef: { apiVersion: v1, kind: ReplicationController, name: worker }
  minReplicas: 1
  maxReplicas: 3
  metrics:
    - type: Object
      object:
        describedObject: { apiVersion: v1, kind: Service, name: web }
        metric: { name: requests }
        target: { type: Value, value: 3 }
    - { type: External, external: { metric: { name: queue }, target: { type: Value, value: 30 } } }
  behavior: { scaleDown: { selectPolicy: Min } }
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: old }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
  minReplicas: 2
  maxReplicas: 10
  targetCPUUtilizationPercentage: 50
---
apiVersion: autoscaling/v2beta2
kind: HorizontalPodAutoscaler
metadata: { name: second-beta }
spec:
  scaleTargetRef: { kind: Deployment, name: web }
  maxReplicas: 10
  metrics: [{ type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 60 } } }]
  behavior: { scaleUp: { policies: [{ type: Pods, value: 4, periodSeconds: 60 }] } }
---
apiVersion: autoscaling/v2beta1
kind: HorizontalPodAutoscaler
metadata: { name: first-beta }
spec:
  scaleTargetRef: { kind: Deployment, name: web }
  maxReplicas: 10
  metrics:
    - { type: Resource, resource: { name: cpu, targetAverageUtilization: 60 } }
    - { type: Pods, pods: { metricName: load, targetAverageValue: 2 } }
    - { type: Object, object: { target: { kind: Service, name: web }, metricName: requests, targetValue: 3 } }
    - { type: External, external: { metricName: queue, targetValue: 30 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: web }
spec:
  minAvailable: 50%
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: { app: web }, matchExpressions: [{ key: tier, operator: NotIn, values: [a] }] }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: db }
spec: { maxUnavailable: 1, unhealthyPodEvictionPolicy: IfHealthyBudget, selector: { matchLabels: { app: db } } }
