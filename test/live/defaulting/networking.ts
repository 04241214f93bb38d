import { ADDRESS, FLAG, merged, one, RANGE, record, SELECTOR, several, some } from "./shapes.js";
import type { Subject } from "./subjects.js";

const PORTS = one(
  [record({ port: 80 }, { targetPort: one(8080, "http"), appProtocol: "http" })],
  [
    { name: "tcp", port: 53 },
    { name: "udp", port: one(53, 54), protocol: "UDP" },
  ],
);
const TRAFFIC = one("Local", "Cluster");
const SERVICE_TYPE = one(
  some({ type: "ClusterIP", clusterIP: "None" }),
  record({ type: "NodePort" }, { externalTrafficPolicy: TRAFFIC }),
  record(
    { type: "LoadBalancer" },
    {
      externalTrafficPolicy: TRAFFIC,
      allocateLoadBalancerNodePorts: FLAG,
      loadBalancerClass: "example.com/lb",
      loadBalancerSourceRanges: [RANGE],
    },
  ),
  { type: "ExternalName", externalName: "db.example.com" },
);
const SERVICE_SPEC = record(
  { ports: PORTS },
  { selector: { app: "web" } },
  {
    sessionAffinity: "ClientIP",
    sessionAffinityConfig: some({ clientIP: some({ timeoutSeconds: 60 }) }),
    externalIPs: [ADDRESS],
    externalName: "db.example.com",
    loadBalancerIP: ADDRESS,
    ipFamilies: ["IPv4"],
    ipFamilyPolicy: one("SingleStack", "PreferDualStack"),
    internalTrafficPolicy: TRAFFIC,
    trafficDistribution: "PreferClose",
  },
);
const BALANCED = { status: { loadBalancer: { ingress: [one({ ip: "192.0.2.1" }, { hostname: "lb.example.com" })] } } };

const BACKEND = one(
  { service: { name: "web", port: one({ number: 80 }, { name: "http" }) } },
  { resource: { kind: "Bucket", name: "b" } },
);
const PEERS = several([
  { podSelector: SELECTOR },
  { namespaceSelector: SELECTOR },
  { ipBlock: record({ cidr: RANGE }, {}, { except: ["192.0.2.9/28"] }) },
]);
const POLICY_PORTS = [some({ port: one(80, "http"), protocol: "UDP" })];
const TARGET = { kind: "Pod", name: "web" };

export const NETWORKING: Subject[] = [
  {
    apiVersion: "v1",
    kind: "Service",
    weight: 6,
    body: record(
      { spec: merged(SERVICE_SPEC, SERVICE_TYPE) },
      {},
      { metadata: { annotations: { "service.kubernetes.io/topology-aware-hints": "auto" } } },
    ),
    updates: {
      "": {
        spec: one(
          SERVICE_TYPE,
          some({
            clusterIP: null,
            clusterIPs: null,
            ipFamilies: null,
            ipFamilyPolicy: null,
            ports: PORTS,
            healthCheckNodePort: null,
          }),
        ),
      },
      status: BALANCED,
    },
  },
  {
    apiVersion: "networking.k8s.io/v1",
    kind: "Ingress",
    body: record(
      {
        spec: record(
          {
            rules: [
              record(
                { http: { paths: [{ path: "/", pathType: "Prefix", backend: BACKEND }] } },
                { host: "example.com" },
              ),
            ],
          },
          { defaultBackend: BACKEND, ingressClassName: "other", tls: [{ hosts: ["example.com"], secretName: "tls" }] },
        ),
      },
      { metadata: { annotations: { "kubernetes.io/ingress.class": "other" } } },
    ),
    updates: { "": { spec: { ingressClassName: null } }, status: BALANCED },
  },
  {
    apiVersion: "networking.k8s.io/v1",
    kind: "IngressClass",
    body: { spec: record({ controller: "example.com/proxy" }, { parameters: { kind: "Settings", name: "a" } }) },
    updates: { "": { spec: { parameters: null } } },
  },
  {
    apiVersion: "networking.k8s.io/v1",
    kind: "NetworkPolicy",
    body: {
      spec: some({
        podSelector: SELECTOR,
        ingress: several([some({ from: PEERS, ports: POLICY_PORTS })]),
        egress: several([some({ to: PEERS, ports: POLICY_PORTS })]),
        policyTypes: ["Egress"],
      }),
    },
    updates: { "": { spec: { policyTypes: null } } },
  },
  {
    apiVersion: "v1",
    kind: "Endpoints",
    body: {
      subsets: several([
        record(
          { addresses: [record({ ip: ADDRESS }, { targetRef: TARGET }), { ip: "192.0.2.1" }] },
          { ports: [{ port: 80 }] },
        ),
        { notReadyAddresses: [{ ip: ADDRESS }], ports: [{ port: 80 }] },
      ]),
    },
  },
  {
    apiVersion: "discovery.k8s.io/v1",
    kind: "EndpointSlice",
    body: merged(
      some({ ports: [some({ port: 80, name: "http" })] }),
      one(
        { addressType: "FQDN", endpoints: [{ addresses: ["db.example.com"] }] },
        record(
          { addressType: "IPv4" },
          {
            endpoints: [
              record(
                { addresses: [one("192.0.2.7", "192.000.2.9")] },
                {
                  conditions: { ready: FLAG },
                  deprecatedTopology: { a: "b" },
                  hints: some({ forZones: [{ name: "a" }], forNodes: [{ name: "a" }] }),
                },
              ),
            ],
          },
        ),
      ),
    ),
    updates: { "": { ports: [{ port: 81 }] } },
  },
  { apiVersion: "networking.k8s.io/v1", kind: "ServiceCIDR", body: { spec: { cidrs: ["10.200.0.0/24"] } } },
];
