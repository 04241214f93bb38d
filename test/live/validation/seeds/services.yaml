apiVersion: v1
kind: Service
metadata:
  name: plain
  labels: { app: web }
  annotations: { service.kubernetes.io/topology-mode: Auto, service.kubernetes.io/topology-aware-hints: Auto }
spec:
  selector: { app: web }
  ports: [{ port: 80 }]
---
apiVersion: v1
kind: Service
metadata: { name: fixed, finalizers: [example.com/keep] }
spec:
  type: ClusterIP
  clusterIP: 10.96.0.50
  clusterIPs: [10.96.0.50]
  ipFamilies: [IPv4]
  ipFamilyPolicy: SingleStack
  internalTrafficPolicy: Local
  trafficDistribution: PreferClose
  externalIPs: [192.0.2.7]
  externalTrafficPolicy: Cluster
  sessionAffinity: ClientIP
  sessionAffinityConfig: { clientIP: { timeoutSeconds: 60 } }
  selector: { app: web }
  ports:
    - { name: http, port: 80, targetPort: http, protocol: TCP, appProtocol: kubernetes.io/h2c }
    - { name: dns, port: 53, targetPort: 5353, protocol: UDP }
---
apiVersion: v1
kind: Service
metadata: { name: headless }
spec: { clusterIP: None, selector: { app: db }, publishNotReadyAddresses: true, ipFamilyPolicy: PreferDualStack, sessionAffinity: None }
---
apiVersion: v1
kind: Service
metadata: { name: by-hand }
spec: { clusterIP: None, ipFamilies: [IPv6, IPv4], ipFamilyPolicy: RequireDualStack, ports: [{ port: 9, protocol: SCTP }] }
---
apiVersion: v1
kind: Service
metadata: { name: on-nodes }
spec:
  type: NodePort
  externalTrafficPolicy: Local
  trafficDistribution: PreferSameNode
  selector: { app: web }
  ports:
    - { name: tcp, port: 53, nodePort: 30053 }
    - { name: udp, port: 53, nodePort: 30053, protocol: UDP }
    - { name: other, port: 54 }
---
apiVersion: v1
kind: Service
metadata: { name: balanced }
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  healthCheckNodePort: 30070
  loadBalancerClass: example.com/lb
  loadBalancerIP: 192.0.2.8
  loadBalancerSourceRanges: [192.0.2.0/24, "2001:db8::/64"]
  allocateLoadBalancerNodePorts: false
  selector: { app: web }
  ports: [{ name: https, port: 443, nodePort: 30043 }, { name: http, port: 80 }]
---
apiVersion: v1
kind: Service
metadata:
  name: balanced-plainly
  annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: "192.0.2.0/24, 10.0.0.0/8" }
spec: { type: LoadBalancer, selector: { app: web }, ports: [{ port: 443 }] }
---
apiVersion: v1
kind: Service
metadata: { name: elsewhere }
spec: { type: ExternalName, externalName: db.example.com. }
---
apiVersion: v1
kind: Endpoints
metadata: { name: db }
subsets:
  - addresses:
      - { ip: 192.0.2.7, hostname: db-0, nodeName: node.a, targetRef: { kind: Pod, name: db-0 } }
      - { ip: "2001:db8::1" }
    ports: [{ name: sql, port: 5432, protocol: TCP, appProtocol: postgresql }, { name: dns, port: 53, protocol: UDP }]
  - notReadyAddresses: [{ ip: 192.0.2.9 }]
    ports: [{ port: 80 }]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: four, labels: { kubernetes.io/service-name: db } }
addressType: IPv4
ports: [{ name: sql, port: 5432, protocol: TCP, appProtocol: postgresql }, { port: 53, protocol: UDP }]
endpoints:
  - addresses: [192.0.2.7, 192.0.2.8]
    conditions: { ready: true }
    hostname: db-0
    nodeName: node.a
    zone: a
    deprecatedTopology: { kubernetes.io/hostname: a }
    hints: { forZones: [{ name: a }, { name: b }], forNodes: [{ name: node.a }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: six }
addressType: IPv6
endpoints: [{ addresses: ["2001:db8::1"] }]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: named }
addressType: FQDN
endpoints: [{ addresses: [db.example.com] }]
