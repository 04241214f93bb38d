// Warnings about IP addresses and ranges that the server still accepts, though they are not written the standard way.

/** An address as one number, and the width of its family. An IPv4 address mapped into IPv6 counts as IPv4. */
interface Address {
  readonly value: bigint;
  readonly bits: 32 | 128;
  /** Written with leading zeros, or mapped. */
  readonly sloppy: boolean;
}

const joined = (parts: number[], width: bigint): bigint =>
  parts.reduce((sum, part) => (sum << width) | BigInt(part), 0n);

/** The URL standard writes IPv6 as RFC 5952 does. */
const canonicalIPv6 = (text: string): string | undefined => URL.parse(`http://[${text}]`)?.hostname.slice(1, -1);

function parseAddress(text: string): Address | undefined {
  if (/^\d+(\.\d+){3}$/.test(text)) {
    const octets = text.split(".").map(Number);
    if (octets.some((octet) => octet > 255)) return undefined;
    return { value: joined(octets, 8n), bits: 32, sloppy: octets.join(".") !== text };
  }
  const canonical = /^[\da-f:.]+$/i.test(text) ? canonicalIPv6(text) : undefined;
  if (canonical === undefined) return undefined;
  const [head = [], tail = []] = canonical.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const value = joined(
    groups.map((group) => Number.parseInt(group, 16)),
    16n,
  );
  const mapped = value >> 32n === 0xffffn;
  return { value: mapped ? BigInt.asUintN(32, value) : value, bits: mapped ? 32 : 128, sloppy: mapped };
}

function format(value: bigint, bits: number): string | undefined {
  if (bits === 32) return [24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 255n).join(".");
  return canonicalIPv6(
    value
      .toString(16)
      .padStart(32, "0")
      .replace(/.{4}(?!$)/g, "$&:"),
  );
}

const FUTURE = "will be considered invalid in a future Kubernetes release";

export function addressWarnings(text: string, path: string, minor: number): string[] {
  const address = minor >= 33 ? parseAddress(text) : undefined;
  if (!address) return [];
  const standard = format(address.value, address.bits);
  if (address.sloppy) return [`${path}: non-standard IP address "${text}" ${FUTURE}: use "${standard}"`];
  return standard === text
    ? []
    : [`${path}: IPv6 address "${text}" should be in RFC 5952 canonical format ("${standard}")`];
}

export function rangeWarnings(text: string, path: string, minor: number): string[] {
  const [, written = "", suffix = ""] = /^(.*)\/(\d{1,9})$/.exec(text) ?? [];
  const address = minor >= 33 ? parseAddress(written) : undefined;
  if (!address) return [];
  const { value, bits } = address;
  const length = Number(suffix) - (bits === 32 && written.includes(":") ? 96 : 0);
  if (length < 0 || length > bits) return [];
  const network = (value >> BigInt(bits - length)) << BigInt(bits - length);
  const standard = `${format(network, bits)}/${length}`;

  const warnings: string[] = [];
  if (network !== value) {
    const choice = `should be "${standard}" or "${format(value, bits)}/${bits}"?`;
    warnings.push(`${path}: CIDR value "${text}" is ambiguous in this context (${choice})`);
  }
  if (address.sloppy || /^0./.test(suffix)) {
    warnings.push(`${path}: non-standard CIDR value "${text}" ${FUTURE}: use "${standard}"`);
  }
  if (warnings.length > 0 || standard === text) return warnings;
  return [`${path}: IPv6 CIDR value "${text}" should be in RFC 5952 canonical format ("${standard}")`];
}
