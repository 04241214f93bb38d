import type { Endpoints, EndpointSubset } from "../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../api/names.js";
import { addressWarnings } from "../shared/addresses.js";
import type { Strategy } from "../strategy.js";
import { ipAddress } from "../toolkit/addresses.js";
import type { Field } from "../toolkit/field.js";
import { routableErrors } from "../toolkit/hosts.js";
import { ifChanged } from "../toolkit/updates.js";
import { namedPort } from "./service/validate.js";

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
  validate: (endpoints) => ifChanged(endpoints.at("subsets"), (subsets) => subsets.each(endpointSubset)),
};

function endpointSubset(subset: Field<EndpointSubset>): void {
  const { addresses, notReadyAddresses, ports = [] } = subset.value;
  if (!addresses && !notReadyAddresses) subset.missing("must specify `addresses` or `notReadyAddresses`");
  for (const list of ["addresses", "notReadyAddresses"] as const) {
    subset.at(list).each((address) => {
      address.at("ip").check(ipAddress).matches(routableErrors);
      address.at("hostname").matches(dns1123LabelErrors);
      address.at("nodeName").matches(dns1123SubdomainErrors);
    });
  }
  subset.at("ports").each((port) => namedPort(port, ports.length));
}
