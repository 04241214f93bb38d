import { goQuote } from "../../api/text.js";
import * as worst from "../estimate/formulas.js";
import type { CelType } from "../types.js";
import { CelError } from "../values.js";
import { type Address, formatAddress, isMappedVersion4, leadingBits, parseAddress } from "./address.js";
import { byName, scan, scanTwice, UNIT } from "./cost.js";
import type { Library } from "./library.js";
import { foreignValue, LibraryValue } from "./library-value.js";
import { BOOL, func, INT, method, opaqueType, STRING, type Typed } from "./overload.js";

export const IP: Typed<IpValue> = opaqueType("net.IP");

export class IpValue extends LibraryValue {
  constructor(readonly address: Address) {
    super();
  }

  get type(): CelType {
    return IP;
  }

  override get weight(): number {
    return this.address.width / 8;
  }

  override get goType(): string {
    return "cel.IP";
  }

  protected sameAs({ address }: IpValue): boolean {
    return address.width === this.address.width && address.bits === this.address.bits;
  }

  override repacked(): CelError {
    return foreignValue("netip.Addr", formatAddress(this.address));
  }

  override print(): string {
    return `ip("${formatAddress(this.address)}")`;
  }
}

export function mappedAddressProblem(text: string): string {
  return `IPv4-mapped IPv6 address ${goQuote(text)} is not allowed`;
}

export function parseIp(text: string): IpValue | CelError {
  const address = parseAddress(text);
  if (typeof address === "string") {
    return new CelError(`IP Address ${goQuote(text)} parse error during conversion from string: ${address}`);
  }
  if (address.zone !== undefined) return new CelError(`IP address ${goQuote(text)} with zone value is not allowed`);
  return isMappedVersion4(address) ? new CelError(mappedAddressProblem(text)) : new IpValue(address);
}

type Test = (address: Address) => boolean;

const isUnspecified: Test = ({ bits }) => bits === 0n;
const isLoopback: Test = (ip) => (ip.width === 32 ? leadingBits(ip, 8) === 127n : ip.bits === 1n);
const isMulticast: Test = (ip) => (ip.width === 32 ? leadingBits(ip, 4) === 0xen : leadingBits(ip, 8) === 0xffn);
const isLinkLocalUnicast: Test = (ip) =>
  ip.width === 32 ? leadingBits(ip, 16) === 0xa9fen : leadingBits(ip, 10) === 0x3fan;
const isLinkLocalMulticast: Test = (ip) =>
  ip.width === 32 ? leadingBits(ip, 24) === 0xe00000n : (leadingBits(ip, 16) & 0xff0fn) === 0xff02n;
const isBroadcast: Test = ({ width, bits }) => width === 32 && bits === 0xffffffffn;
const isGlobalUnicast: Test = (ip) =>
  ![isUnspecified, isLoopback, isMulticast, isLinkLocalUnicast, isBroadcast].some((test) => test(ip));

export const ips: Library = {
  name: "IP addresses",
  since: "cel-ip-library",
  types: [IP],
  overloads: () => [
    func("ip", [STRING], IP, byName(scan, worst.firstScan), parseIp),
    func("isIP", [STRING], BOOL, byName(scan, worst.firstScan), (text) => parseIp(text) instanceof IpValue),
    func("ip.isCanonical", [STRING], BOOL, byName(scanTwice, worst.firstScanTwice), (text) => {
      const ip = parseIp(text);
      return ip instanceof CelError ? ip : formatAddress(ip.address) === text;
    }),
    func("string", [IP], STRING, UNIT, ({ address }) => formatAddress(address)),
    method(IP, "family", [], INT, UNIT, ({ address }) => (address.width === 32 ? 4 : 6)),
    ...Object.entries({ isUnspecified, isLoopback, isLinkLocalMulticast, isLinkLocalUnicast, isGlobalUnicast }).map(
      ([name, test]) => method(IP, name, [], BOOL, UNIT, ({ address }) => test(address)),
    ),
  ],
};
