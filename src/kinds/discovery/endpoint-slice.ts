import type { Endpoint, EndpointSlice } from "../../api/generated/built-in.js";
import { dns1123LabelErrors, dns1123SubdomainErrors, labelValueErrors, qualifiedNameErrors } from "../../api/names.js";
import { addressWarnings } from "../shared/addresses.js";
import { raiseGeneration } from "../shared/fields.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";
import { ipAddress } from "../toolkit/addresses.js";
import type { Field, Rule } from "../toolkit/field.js";
import { canonicalIpErrors, domainErrors, familyOf, PROTOCOLS, routableErrors } from "../toolkit/hosts.js";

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
  prepare(slice, context) {
    raiseGeneration(slice, context.oldObject, "endpoints");
    dropGated(SLICE_FIELDS, slice, context.oldObject, context);
    for (const endpoint of slice.endpoints ?? []) delete endpoint.deprecatedTopology;
  },
  warnings({ metadata, addressType, endpoints }, { release, oldObject }) {
    const isDeprecated = addressType === "FQDN" && !oldObject && release.has("fqdn-endpoints-warning");
    const isManaged = SLICE_CONTROLLERS.includes(metadata.labels?.["endpointslice.kubernetes.io/managed-by"] ?? "");
    const ofAddresses = (isManaged ? [] : (endpoints ?? [])).flatMap(({ addresses }, i) =>
      (addresses ?? []).flatMap((address, j) => addressWarnings(address, `endpoints[${i}].addresses[${j}]`, release)),
    );
    return isDeprecated ? ["spec.addressType: FQDN endpoints are deprecated", ...ofAddresses] : ofAddresses;
  },
  validate(slice) {
    const { addressType } = slice.value;
    slice.at("addressType").immutable().required().oneOf(["FQDN", "IPv4", "IPv6"]);
    const names = new Set<string>();
    eachOfAtMost(slice.at("ports"), 20_000, (port) => {
      port.at("name").unique(names).optional().matches(dns1123LabelErrors);
      port.at("protocol").oneOf(PROTOCOLS);
      port.at("appProtocol").matches(qualifiedNameErrors);
    });
    const endpoints = slice.at("endpoints");
    if (slice.isUpdate && !endpoints.changed && slice.release.has("stored-addresses-stand")) return;
    eachOfAtMost(endpoints, 1000, (each) => sliceEndpoint(each, addressType));
  },
};

/** The items of a list that is too long go unchecked. Gives whether it was short enough. */
function eachOfAtMost<T>(list: Field<T[] | undefined>, limit: number, rule: Rule<T>): boolean {
  const fits = (list.maxItems(limit).value?.length ?? 0) <= limit;
  if (fits) list.each<T, T[] | undefined>((item) => rule(item));
  return fits;
}

function sliceEndpoint(endpoint: Field<Endpoint>, addressType: string): void {
  endpoint
    .at("addresses")
    .required("must contain at least 1 address")
    .maxItems(100)
    .each((each) => sliceAddress(each, addressType));
  endpoint.at("nodeName").matches(dns1123SubdomainErrors);
  endpoint.at("hostname").matches(dns1123LabelErrors);
  for (const [list, format] of [
    ["forZones", labelValueErrors],
    ["forNodes", dns1123SubdomainErrors],
  ] as const) {
    const names = new Set<string>();
    if (!eachOfAtMost(endpoint.at("hints").at(list), 8, (hint) => hint.at("name").unique(names).matches(format)))
      return;
  }
}

function sliceAddress(address: Field<string>, addressType: string): void {
  if (addressType === "FQDN") address.required().matches(fullDomainErrors);
  if (addressType !== "IPv4" && addressType !== "IPv6") return;
  const before = address.errorCount;
  const isStrict = address.release.has("slice-addresses-canonical");
  if (addressType === "IPv6" && isStrict) address.matches(canonicalIpErrors);
  else ipAddress(address);
  if (isStrict && address.errorCount > before) return;
  const isOfFamily = familyOf(address.value) === addressType;
  if (!isOfFamily) (isStrict ? address.renamed() : address).invalid(`must be an ${addressType} address`);
  address.matches(routableErrors);
}

function fullDomainErrors(text: string): string[] {
  const name = text.replace(/\.$/, "");
  const found = domainErrors(name, "two");
  return found.length > 0 ? found : name.split(".").flatMap(dns1123LabelErrors);
}
