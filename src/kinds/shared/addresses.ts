// Warnings about IP addresses and ranges that the server still accepts, though they are not written the standard way.
import { formatAddress, isMappedVersion4, leadingBits, parseAddress } from "../../cel/library/address.js";
import type { Release } from "../../releases/release.js";
import { parseLeniently } from "../toolkit/addresses.js";

const FUTURE = "will be considered invalid in a future Kubernetes release";

export function addressWarnings(text: string, path: string, release: Release): string[] {
  const address = release.has("address-warnings") ? parseLeniently(text) : undefined;
  if (!address) return [];
  const standard = formatAddress(address);
  if (address.sloppy) return [`${path}: non-standard IP address "${text}" ${FUTURE}: use "${standard}"`];
  return standard === text
    ? []
    : [`${path}: IPv6 address "${text}" should be in RFC 5952 canonical format ("${standard}")`];
}

export function rangeWarnings(text: string, path: string, release: Release): string[] {
  const [, written = "", suffix = ""] = /^([^/]*)\/(\d+)$/.exec(text) ?? [];
  const address = release.has("address-warnings") ? parseLeniently(written) : undefined;
  if (!address) return [];
  const { width, bits } = address;
  const length = Number(suffix) - (width === 32 && written.includes(":") ? 96 : 0);
  if (length < 0 || length > width) return [];
  const network = leadingBits(address, length) << BigInt(width - length);
  const standard = `${formatAddress({ width, bits: network })}/${length}`;

  const warnings: string[] = [];
  if (network !== bits) {
    const choice = `should be "${standard}" or "${formatAddress(address)}/${width}"?`;
    warnings.push(`${path}: CIDR value "${text}" is ambiguous in this context (${choice})`);
  }
  if (address.sloppy || /^0./.test(suffix)) {
    warnings.push(`${path}: non-standard CIDR value "${text}" ${FUTURE}: use "${standard}"`);
  }
  if (warnings.length > 0 || standard === text) return warnings;
  return [`${path}: IPv6 CIDR value "${text}" should be in RFC 5952 canonical format ("${standard}")`];
}

/** Before 1.33 only a Service's addresses drew a warning, and in other words. */
export function olderServiceWarnings(text: string, path: string, noun: "address" | "prefix" = "address"): string[] {
  const length = noun === "prefix" ? text.slice(text.lastIndexOf("/")) : "";
  const address = parseAddress(text.slice(0, text.length - length.length));
  if (typeof address === "string") {
    const cause = noun === "prefix" ? `netip.ParsePrefix("${text}"): ${address}` : address;
    return [`${path}: IP ${noun} was accepted, but will be invalid in a future Kubernetes release: ${cause}`];
  }
  const mapped =
    isMappedVersion4(address) && `::ffff:${formatAddress({ width: 32, bits: BigInt.asUintN(32, address.bits) })}`;
  const standard = (mapped || formatAddress(address)) + length;
  if (standard === text) return [];
  return [
    `${path}: IPv6 ${noun} "${text}" is not in RFC 5952 canonical format ("${standard}"), which may cause controller apply-loops`,
  ];
}
