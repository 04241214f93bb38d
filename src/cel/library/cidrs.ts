import { goQuote } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import * as worst from "../estimate/formulas.js";
import type { CelType } from "../types.js";
import { CelError, NO_SUCH_OVERLOAD, type Result } from "../values.js";
import { type Address, formatAddress, isMappedVersion4, leadingBits, parseAddress } from "./address.js";
import { byName, scan, scanTwice, UNIT } from "./cost.js";
import { IP, IpValue, mappedAddressProblem, parseIp } from "./ips.js";
import type { Library } from "./library.js";
import { foreignValue, LibraryValue } from "./library-value.js";
import { BOOL, func, INT, method, opaqueType, STRING } from "./overload.js";

const CIDR = opaqueType<CidrValue>("net.CIDR");
const PARSE_ERROR = "network address parse error during conversion from string: ";

class CidrValue extends LibraryValue {
  constructor(
    readonly address: Address,
    readonly length: number,
  ) {
    super();
  }

  get type(): CelType {
    return CIDR;
  }

  override get weight(): number {
    return Math.ceil(this.length / 8);
  }

  override get goType(): string {
    return "cel.CIDR";
  }

  protected sameAs(other: CidrValue): boolean {
    return String(this) === String(other);
  }

  holds(address: Address): boolean {
    return (
      address.width === this.address.width &&
      leadingBits(address, this.length) === leadingBits(this.address, this.length)
    );
  }

  override toString(): string {
    return `${formatAddress(this.address)}/${this.length}`;
  }

  override repacked(): CelError {
    return foreignValue("netip.Prefix", String(this));
  }

  override print(): string {
    return `cidr("${this}")`;
  }
}

function parseCidr(text: string): CidrValue | CelError {
  // Kubernetes oddity: the error's opening words are said twice.
  const refuse = (cause: string): CelError =>
    new CelError(`${PARSE_ERROR}${PARSE_ERROR}netip.ParsePrefix(${goQuote(text)}): ${cause}`);
  const slash = text.lastIndexOf("/");
  if (slash < 0) return refuse("no '/'");
  const address = parseAddress(text.slice(0, slash));
  if (typeof address === "string") return refuse(address);
  if (address.zone !== undefined) return refuse("IPv6 zones cannot be present in a prefix");
  const length = text.slice(slash + 1);
  if (!/^(?:0|[1-9]\d{0,17})$/.test(length)) return refuse(`bad bits after slash: ${goQuote(length)}`);
  if (Number(length) > address.width) return refuse("prefix length out of range");
  if (isMappedVersion4(address)) return new CelError(PARSE_ERROR + mappedAddressProblem(text));
  return new CidrValue(address, Number(length));
}

function containsIp(range: CidrValue, ip: IpValue | CelError): Result {
  return ip instanceof CelError ? NO_SUCH_OVERLOAD : range.holds(ip.address);
}

function containsCidr(range: CidrValue, inner: CidrValue | CelError, release: Release): Result {
  if (inner instanceof CelError) return inner;
  const holds = range.length <= inner.length && range.holds(inner.address);
  // Kubernetes oddity: until 1.33 a range contains only those that begin where it does.
  return holds && (release.has("cel-cidr-contains-any-subnet") || inner.address.bits === masked(range).address.bits);
}

function masked({ address, length }: CidrValue): CidrValue {
  return new CidrValue({ ...address, bits: leadingBits(address, length) << BigInt(address.width - length) }, length);
}

const rangeCost = (range: Result): number => scanTwice(range) + scan(range) + 1;

export const cidrs: Library = {
  name: "CIDR ranges",
  since: "cel-cidr-library",
  types: [CIDR],
  overloads: (release) => [
    func("cidr", [STRING], CIDR, byName(scan, worst.firstScan), parseCidr),
    func("isCIDR", [STRING], BOOL, byName(scan, worst.firstScan), (text) => parseCidr(text) instanceof CidrValue),
    func("string", [CIDR], STRING, UNIT, String),
    // A call that could be either is charged as the later row is.
    method(
      CIDR,
      "containsIP",
      [STRING],
      BOOL,
      byName((range, text) => scanTwice(range) + scan(text), worst.addressTest(4, "text")),
      (range, text) => containsIp(range, parseIp(text)),
    ),
    method(CIDR, "containsIP", [IP], BOOL, byName(scanTwice, worst.addressTest(4, "parsed")), containsIp),
    method(
      CIDR,
      "containsCIDR",
      [STRING],
      BOOL,
      byName((range, text) => rangeCost(range) + scan(text), worst.addressTest(7, "text")),
      (range, text) => containsCidr(range, parseCidr(text), release),
    ),
    method(CIDR, "containsCIDR", [CIDR], BOOL, byName(rangeCost, worst.addressTest(7, "parsed")), (range, inner) =>
      containsCidr(range, inner, release),
    ),
    method(CIDR, "ip", [], IP, UNIT, ({ address }) => new IpValue(address)),
    method(CIDR, "masked", [], CIDR, UNIT, masked),
    method(CIDR, "prefixLength", [], INT, UNIT, ({ length }) => length),
  ],
};
