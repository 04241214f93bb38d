// Host names, and the addresses of fields that have always been strict.
import { complaints, dns1123SubdomainErrors, nameRule } from "../../api/names.js";
import { type Address, formatAddress, leadingBits } from "../../cel/library/address.js";
import { parseLeniently, parseRangeLeniently } from "./addresses.js";

const WILDCARD_HOST = nameRule(
  String.raw`\*\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*`,
  253,
  "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
  ["*.example.com"],
);

export const PROTOCOLS: readonly string[] = ["SCTP", "TCP", "UDP"];

export function hostErrors(host: string): string[] {
  return host.includes("*") ? complaints(WILDCARD_HOST, host) : dns1123SubdomainErrors(host);
}

export function domainErrors(name: string, segments: "two" | "three"): string[] {
  const found = dns1123SubdomainErrors(name);
  if (found.length > 0 || name.split(".").length >= (segments === "two" ? 2 : 3)) return found;
  return [`should be a domain with at least ${segments} segments separated by dots`];
}

export function familyOf(addressOrRange: string): "IPv4" | "IPv6" | undefined {
  const address = parseLeniently(addressOrRange) ?? parseRangeLeniently(addressOrRange);
  return address && (address.width === 32 ? "IPv4" : "IPv6");
}

export function rangeHolds(range: string, address: Address | undefined): boolean {
  const outer = parseRangeLeniently(range);
  if (!outer || outer.width !== address?.width) return false;
  return leadingBits(outer, outer.length) === leadingBits(address, outer.length);
}

export function canonicalIpErrors(text: string): string[] {
  const address = parseLeniently(text);
  if (!address) return ["must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)"];
  if (address.mapped) return ["must not be an IPv4-mapped IPv6 address"];
  if (address.sloppy) return ["must not have leading 0s"];
  return formatAddress(address) === text ? [] : [`must be in canonical form ("${formatAddress(address)}")`];
}

export function canonicalRangeErrors(text: string): string[] {
  const range = parseRangeLeniently(text);
  if (!range) return ["must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)"];
  if (range.mapped) return ["must not have an IPv4-mapped IPv6 address"];
  if (range.sloppy) return ["must not have leading 0s in IP or prefix length"];
  if (BigInt.asUintN(range.width - range.length, range.bits) > 0n) {
    return ["must not have bits set beyond the prefix length"];
  }
  const canonical = `${formatAddress(range)}/${range.length}`;
  return canonical === text ? [] : [`must be in canonical form ("${canonical}")`];
}

const LOCAL_RANGES = {
  "loopback range (127.0.0.0/8, ::1/128)": ["127.0.0.0/8", "::1/128"],
  "link-local range (169.254.0.0/16, fe80::/10)": ["169.254.0.0/16", "fe80::/10"],
  // Any flags may stand before the scope of a multicast address.
  "link-local multicast range (224.0.0.0/24, ff02::/10)": [
    "224.0.0.0/24",
    ...Array.from({ length: 16 }, (_, flags) => `ff${flags.toString(16)}2::/16`),
  ],
};

/** Traffic is sent to it, so it must mean the same on every node. */
export function routableErrors(text: string): string[] {
  const address = parseLeniently(text);
  if (!address) return [];
  if (address.bits === 0n) return [`may not be unspecified (${text})`];
  return Object.entries(LOCAL_RANGES)
    .filter(([, ranges]) => ranges.some((range) => rangeHolds(range, address)))
    .map(([name]) => `may not be in the ${name}`);
}
