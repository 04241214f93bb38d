apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: shop, annotations: { kubernetes.io/ingress.class: proxy } }
spec:
  ingressClassName: proxy
  tls: [{ hosts: [shop.example.com, "*.example.com"], secretName: shop-tls }]
  rules:
    - host: shop.example.com
      http:
        paths:
          - { path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
          - { path: /cart/x, pathType: Exact, backend: { service: { name: cart, port: { name: http } } } }
    - host: "*.example.com"
      http:
        paths:
          - path: /static
            pathType: ImplementationSpecific
            backend: { resource: { apiGroup: example.com, kind: Bucket, name: assets } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: fallback }
spec:
  defaultBackend: { service: { name: web, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: proxy }
spec:
  controller: example.com/proxy
  parameters: { apiGroup: example.com, kind: Settings, name: a, scope: Namespace, namespace: default }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: gateway }
spec: { controller: example.com/gateway, parameters: { kind: Settings, name: a, scope: Cluster } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: web }
spec:
  podSelector: { matchLabels: { app: web } }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: { matchExpressions: [{ key: tier, operator: In, values: [front] }] }
          namespaceSelector: { matchExpressions: [{ key: team, operator: Exists }] }
        - ipBlock: { cidr: 192.0.2.0/24, except: [192.0.2.128/25] }
      ports: [{ port: 80, endPort: 90, protocol: TCP }, { port: http }]
  egress:
    - to: [{ ipBlock: { cidr: "2001:db8::/48", except: ["2001:db8::/64"] } }, { namespaceSelector: {} }]
      ports: [{ port: 53, protocol: UDP }, { protocol: SCTP }]
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: { name: both }
spec: { cidrs: [10.200.0.0/24, "2001:db8::/112"] }
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: { name: single }
spec: { cidrs: [10.201.0.0/24] }
---
apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata: { name: 192.0.2.99 }
spec: { parentRef: { group: example.com, resource: gateways, namespace: default, name: web } }
---
apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata: { name: "2001:db8::99" }
spec: { parentRef: { resource: services, name: web } }
