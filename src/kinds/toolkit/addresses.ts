// IP addresses and ranges, as the server reads them in fields that are older than its strict rules.
import { type Address, isMappedVersion4, leadingBits, parseAddress } from "../../cel/library/address.js";
import type { Field } from "./field.js";

export interface LenientAddress extends Address {
  /** It has leading zeros, or is mapped. */
  readonly sloppy: boolean;
  /** It is an IPv4 address that was written as mapped into IPv6. */
  readonly mapped: boolean;
}

export function parseLeniently(text: string): LenientAddress | undefined {
  const trimmed = text.replace(/(?<=^|[:.])0+(?=\d+(?:\.|$(?<=\.\d+))|[\da-f]{4}(?::|$))/gi, "");
  const address = parseAddress(trimmed);
  if (typeof address === "string" || address.zone) return undefined;
  if (!isMappedVersion4(address)) return { ...address, sloppy: trimmed !== text, mapped: false };
  return { width: 32, bits: BigInt.asUintN(32, address.bits), sloppy: true, mapped: true };
}

/** An address with a prefix length, which is counted in the address's own width even if it was written as mapped. */
export function parseRangeLeniently(text: string): (LenientAddress & { readonly length: number }) | undefined {
  const [, written = "", suffix = ""] = /^([^/]*)\/(\d+)$/.exec(text) ?? [];
  const address = parseLeniently(written);
  if (!address || Number(suffix) > (address.mapped ? 128 : address.width)) return undefined;
  const length = Math.max(0, Number(suffix) - (address.mapped ? 96 : 0));
  return { ...address, sloppy: address.sloppy || /^0./.test(suffix), length };
}

/** `validBefore` are values that the stored object has, which stay valid. */
export function ipAddress(field: Field<string>, validBefore?: readonly (string | undefined)[]): void {
  if (validBefore?.includes(field.value)) return;
  const address = parseLeniently(field.value);
  if (!address) field.invalid("must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)");
  else if (address.sloppy && field.release.has("StrictIPCIDRValidation")) {
    field.invalid(address.mapped ? "must not be an IPv4-mapped IPv6 address" : "must not have leading 0s");
  }
}

export function cidr(field: Field<string>, validBefore?: readonly (string | undefined)[]): void {
  if (validBefore?.includes(field.value)) return;
  const range = parseRangeLeniently(field.value);
  if (!range) return field.invalid("must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)");
  if (!field.release.has("StrictIPCIDRValidation")) return;
  if (range.mapped) field.invalid("must not have an IPv4-mapped IPv6 address");
  else if (range.sloppy) field.invalid("must not have leading 0s in IP or prefix length");
  else if (leadingBits(range, range.length) << BigInt(range.width - range.length) !== range.bits) {
    field.invalid("must not have bits set beyond the prefix length");
  }
}
