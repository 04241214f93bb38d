import type { Service } from "../../../api/generated/built-in.js";
import type { Release } from "../../../releases/release.js";
import { addressWarnings, olderServiceWarnings, rangeWarnings } from "../../shared/addresses.js";
import { hasAddress } from "./traits.js";

export function serviceWarnings({ metadata, spec }: Service, release: Release): string[] {
  const warnings: string[] = [];
  if (metadata.annotations?.["service.kubernetes.io/topology-aware-hints"] !== undefined) {
    warnings.push(
      "annotation service.kubernetes.io/topology-aware-hints is deprecated, please use service.kubernetes.io/topology-mode instead",
    );
  }
  const headless = spec.clusterIP === "None";
  if (headless && release.has("headless-service-warnings")) {
    const ignored = {
      loadBalancerIP: spec.loadBalancerIP,
      externalIPs: spec.externalIPs,
      SessionAffinity: spec.sessionAffinity !== "None",
    };
    for (const [field, set] of Object.entries(ignored))
      if (set) warnings.push(`spec.${field} is ignored for headless services`);
  }
  if (!hasAddress(spec) && spec.externalIPs)
    warnings.push('spec.externalIPs is ignored when spec.type is "ExternalName"');
  if (hasAddress(spec) && spec.externalName)
    warnings.push('spec.externalName is ignored when spec.type is not "ExternalName"');

  if (spec.externalIPs && !headless && hasAddress(spec) && release.has("external-ips-deprecated"))
    warnings.push("spec.externalIPs is deprecated and may no longer be implemented in some clusters");
  if (spec.trafficDistribution === "PreferClose" && release.has("prefer-close-deprecated"))
    warnings.push('spec.trafficDistribution: "PreferClose" is deprecated; use "PreferSameZone"');

  const check = (address: string, path: string): number =>
    warnings.push(
      ...(release.has("address-warnings")
        ? addressWarnings(address, path, release)
        : olderServiceWarnings(address, path)),
    );
  if (!headless) spec.clusterIPs?.forEach((address, i) => check(address, `spec.clusterIPs[${i}]`));
  spec.externalIPs?.forEach((address, i) => check(address, `spec.externalIPs[${i}]`));
  if (spec.loadBalancerIP) check(spec.loadBalancerIP, "spec.loadBalancerIP");
  spec.loadBalancerSourceRanges?.forEach((range, i) => {
    const path = `spec.loadBalancerSourceRanges[${i}]`;
    warnings.push(
      ...(release.has("address-warnings")
        ? rangeWarnings(range, path, release)
        : olderServiceWarnings(range, path, "prefix")),
    );
  });
  return warnings;
}
