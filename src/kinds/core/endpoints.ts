import type { Endpoints } from "../../api/generated/built-in.js";
import { addressWarnings } from "../shared/addresses.js";
import type { Strategy } from "../strategy.js";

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
