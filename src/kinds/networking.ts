import type {
  EndpointSlice,
  Endpoints,
  Ingress,
  IngressClass,
  NetworkPolicy,
  NetworkPolicyPeer,
} from "../api/generated/built-in.js";
import type { Release } from "../releases/release.js";
import { addressWarnings, rangeWarnings } from "./addresses.js";
import { dropGated, type GatedField, gated } from "./gates.js";
import type { Strategy } from "./strategy.js";

export const INGRESS_CLASS_ANNOTATION = "kubernetes.io/ingress.class";

export const ingressStrategy: Strategy<Ingress> = {
  newStatus: () => ({ loadBalancer: {} }),
  generation: ["spec"],
  warnings({ metadata, spec }, { release, oldObject }) {
    const annotated = metadata.annotations?.[INGRESS_CLASS_ANNOTATION] !== undefined;
    if (
      !release.has("ingress-class-annotation-warning") ||
      oldObject ||
      !annotated ||
      spec.ingressClassName !== undefined
    )
      return [];
    return [`annotation "${INGRESS_CLASS_ANNOTATION}" is deprecated, please use 'spec.ingressClassName' instead`];
  },
};

export const ingressClassStrategy: Strategy<IngressClass> = {
  defaults({ spec }) {
    if (spec.parameters) spec.parameters.scope ??= "Cluster";
  },
  generation: ["spec"],
};

export const networkPolicyStrategy: Strategy<NetworkPolicy> = {
  defaults({ spec }) {
    spec.policyTypes ??= spec.egress ? ["Ingress", "Egress"] : ["Ingress"];
    for (const rule of [...(spec.ingress ?? []), ...(spec.egress ?? [])]) {
      for (const port of rule.ports ?? []) port.protocol ??= "TCP";
    }
  },
  generation: ["spec"],
  warnings: ({ spec }, { release }) => [
    ...(spec.ingress ?? []).flatMap((rule, i) => peerWarnings(rule.from, `spec.ingress[${i}].from`, release)),
    ...(spec.egress ?? []).flatMap((rule, i) => peerWarnings(rule.to, `spec.egress[${i}].to`, release)),
  ],
};

function peerWarnings(peers: NetworkPolicyPeer[] | undefined, path: string, release: Release): string[] {
  return (peers ?? []).flatMap(({ ipBlock }, i) => {
    if (!ipBlock) return [];
    const at = `${path}[${i}].ipBlock`;
    const exceptions = (ipBlock.except ?? []).flatMap((range, j) =>
      rangeWarnings(range, `${at}.except[${j}]`, release),
    );
    return [...rangeWarnings(ipBlock.cidr, `${at}.cidr`, release), ...exceptions];
  });
}

export const endpointsStrategy: Strategy<Endpoints> = {
  defaults({ subsets = [] }) {
    for (const port of subsets.flatMap(({ ports = [] }) => ports)) port.protocol ??= "TCP";
  },
  warnings({ metadata, subsets = [] }, { release }) {
    if (metadata.labels?.["endpoints.kubernetes.io/managed-by"] === "endpoint-controller") return [];
    return subsets.flatMap((subset, i) =>
      (["addresses", "notReadyAddresses"] as const).flatMap((list) =>
        (subset[list] ?? []).flatMap(({ ip }, j) => addressWarnings(ip, `subsets[${i}].${list}[${j}].ip`, release)),
      ),
    );
  },
};

const SLICE_FIELDS: readonly GatedField<EndpointSlice>[] = [
  gated("PreferSameTrafficDistribution", "forNodes", (slice) => (slice.endpoints ?? []).map(({ hints }) => hints)),
];
const SLICE_CONTROLLERS = ["endpointslice-controller.k8s.io", "endpointslicemirroring-controller.k8s.io"];

export const endpointSliceStrategy: Strategy<EndpointSlice> = {
  defaults({ ports }) {
    for (const port of ports ?? []) {
      port.name ??= "";
      port.protocol ??= "TCP";
    }
  },
  generation: ["addressType", "endpoints", "ports", "metadata.labels"],
  prepare(slice, { release, oldObject }) {
    dropGated(SLICE_FIELDS, slice, oldObject, release);
    for (const endpoint of slice.endpoints ?? []) delete endpoint.deprecatedTopology;
  },
  warnings({ metadata, addressType, endpoints }, { release, oldObject }) {
    if (addressType === "FQDN")
      return release.has("fqdn-endpoints-warning") && !oldObject
        ? ["spec.addressType: FQDN endpoints are deprecated"]
        : [];
    if (SLICE_CONTROLLERS.includes(metadata.labels?.["endpointslice.kubernetes.io/managed-by"] ?? "")) return [];
    return (endpoints ?? []).flatMap(({ addresses }, i) =>
      (addresses ?? []).flatMap((address, j) => addressWarnings(address, `endpoints[${i}].addresses[${j}]`, release)),
    );
  },
};
