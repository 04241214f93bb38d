import type { EndpointSlice } from "../../api/generated/built-in.js";
import { addressWarnings } from "../shared/addresses.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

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
