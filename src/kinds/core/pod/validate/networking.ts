// DNS, host names and the host's network.
import type { HostAlias, PodDNSConfig, PodSpec } from "../../../../api/generated/built-in.js";
import { complaints, dns1123SubdomainErrors, nameRule } from "../../../../api/names.js";
import { byteLength } from "../../../../api/text.js";
import { ipAddress } from "../../../toolkit/addresses.js";
import type { Field } from "../../../toolkit/field.js";
import type { PodScope } from "./scope.js";

const SEARCH_LABEL = "_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
const RELAXED_SEARCH = nameRule(
  `${SEARCH_LABEL}(\\.${SEARCH_LABEL})*`,
  253,
  "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '_', '-' or '.', and must start and end with an alphanumeric character",
  ["example.com"],
);

export function networking(scope: PodScope): void {
  const { spec } = scope;
  spec.at("dnsPolicy").oneOf(["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"]);
  const config = spec.at("dnsConfig");
  if (spec.value.dnsPolicy !== "None" || config.value?.nameservers) config.check(dnsConfig);
  else if (!config.isSet) config.missing("must provide `dnsConfig` when `dnsPolicy` is None");
  else config.at("nameservers").missing("must provide at least one DNS nameserver when `dnsPolicy` is None");
  spec.at("hostAliases").each(hostAlias);
  spec.at("hostnameOverride").check(hostnameOverride, spec.value);
  if (spec.value.hostNetwork) hostNetworkPorts(scope);
}

function dnsConfig(config: Field<PodDNSConfig>): void {
  const { release } = config;
  config
    .at("nameservers")
    .must((servers) => servers.length <= 3, "must not have more than 3 nameservers")
    .each((server) => ipAddress(server));
  config.at("options").each((option) => option.at("name").renamed().required("must not be empty"));

  const searches = config.at("searches");
  const [most, longest] = release.has("ExpandedDNSConfig") ? [32, 2048] : [6, 256];
  const tooLong = `must not have more than ${longest} characters (including spaces) in the search list`;
  searches
    .must((domains) => domains.length <= most, `must not have more than ${most} search paths`)
    .must((domains) => byteLength(domains.join(" ")) <= longest, tooLong);
  const relaxed =
    release.has("RelaxedDNSSearchValidation") || searches.stored?.some((each) => each === "." || each.includes("_"));
  searches.each((search) => {
    const domain = search.holding(search.value.replace(/\.$/, ""));
    if (!relaxed) domain.matches(dns1123SubdomainErrors);
    else if (search.value !== ".") domain.matches((text) => complaints(RELAXED_SEARCH, text));
  });
}

function hostAlias(item: Field<HostAlias>): void {
  const indexed = item.release.has("host-alias-errors-indexed");
  const alias = indexed ? item : item.renamed();
  ipAddress(alias.at("ip").or(""));
  alias.at("hostnames").each((name) => (indexed ? name : name.renamed()).matches(dns1123SubdomainErrors));
}

function hostnameOverride(name: Field<string>, spec: PodSpec): void {
  for (const rival of ["setHostnameAsFQDN", "hostNetwork"] as const) {
    if (spec[rival]) name.forbidden(`may not be specified when ${rival} is true`);
  }
  name.maxBytes(64).matches(dns1123SubdomainErrors);
}

/** Kubernetes oddity: init containers are not held to this. */
function hostNetworkPorts({ spec, pod }: PodScope): void {
  spec.at("containers").each((container) => {
    container.at("ports").each((port) => {
      const { hostPort = 0, containerPort } = port.value;
      if (hostPort === containerPort) return;
      if (!spec.release.has("host-ports-only-on-pods")) {
        port.at("containerPort").invalid("must match `hostPort` when `hostNetwork` is true");
      } else if (pod || hostPort !== 0) {
        port.at("hostPort").invalid("must match `containerPort` when `hostNetwork` is true", hostPort);
      }
    });
  });
}
