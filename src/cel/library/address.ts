import { goQuote } from "../../api/text.js";

/** An IP address as Go's `netip` reads it. */
export interface Address {
  readonly width: 32 | 128;
  readonly bits: bigint;
  readonly zone?: string;
}

/** What is wrong with an address, and the rest of the text from there. */
type Fault = readonly [cause: string, at?: string];

/** The address, or Go's words for why the text is none. */
export function parseAddress(text: string): Address | string {
  const separator = /[.:%]/.exec(text)?.[0];
  let parsed: Address | Fault = [separator === "%" ? "missing IPv6 address" : "unable to parse IP"];
  if (separator === ".") parsed = parseVersion4(text);
  else if (separator === ":") parsed = parseVersion6(text);
  if ("bits" in parsed) return parsed;
  const [cause, at] = parsed;
  return `ParseAddr(${goQuote(text)}): ${cause}${at ? ` (at ${goQuote(at)})` : ""}`;
}

function parseVersion4(text: string): Address | Fault {
  let bits = 0n;
  let octets = 0;
  for (const { 0: piece, index } of text.matchAll(/\d+|[^]/g)) {
    if (/\d/.test(piece)) {
      if (/^0./.test(piece)) return ["IPv4 field has octet with leading zero"];
      if (Number(piece) > 255) return ["IPv4 field has value >255"];
      bits = (bits << 8n) | BigInt(piece);
      octets++;
    } else if (piece !== ".") return ["unexpected character", text.slice(index)];
    else if (index === 0 || index === text.length - 1 || text[index - 1] === ".") {
      return ["IPv4 field must have at least one digit", text.slice(index)];
    } else if (octets === 4) return ["IPv4 address too long"];
  }
  return octets < 4 ? ["IPv4 address too short"] : { width: 32, bits };
}

function parseVersion6(text: string): Address | Fault {
  const percent = text.indexOf("%");
  const zone = percent < 0 ? undefined : text.slice(percent + 1);
  if (zone === "") return ["zone must be a non-empty string"];
  let rest = percent < 0 ? text : text.slice(0, percent);
  const groups: bigint[] = [];
  let gap = rest.startsWith("::") ? 0 : undefined;
  if (gap === 0) rest = rest.slice(2);

  while (groups.length < 8 && rest !== "") {
    const digits = /^[\da-f]*/i.exec(rest)?.[0] ?? "";
    if (digits.length > 4) return ["each group must have 4 or less digits", rest];
    if (digits === "") return ["each colon-separated field must have at least one digit", rest];
    if (rest[digits.length] === ".") {
      if (gap === undefined && groups.length !== 6) {
        return ["embedded IPv4 address must replace the final 2 fields of the address", rest];
      }
      if (groups.length > 6) return ["too many hex fields to fit an embedded IPv4 at the end of the address", rest];
      const tail = parseVersion4(rest);
      if (!("bits" in tail)) return tail;
      groups.push(tail.bits >> 16n, tail.bits & 0xffffn);
      rest = "";
      break;
    }
    groups.push(BigInt(`0x${digits}`));
    rest = rest.slice(digits.length);
    if (rest === ":") return ["colon must be followed by more characters", rest];
    if (rest !== "" && rest[0] !== ":") return ["unexpected character, want colon", rest];
    rest = rest.slice(1);
    if (rest[0] !== ":") continue;
    if (gap !== undefined) return ["multiple :: in address", rest];
    gap = groups.length;
    rest = rest.slice(1);
  }

  if (rest !== "") return ["trailing garbage after address", rest];
  if (gap === undefined && groups.length < 8) return ["address string too short"];
  if (gap !== undefined && groups.length === 8) return ["the :: must expand to at least one field of zeros"];
  while (groups.length < 8) groups.splice(gap ?? 0, 0, 0n);
  return { width: 128, bits: groups.reduce((bits, group) => (bits << 16n) | group), zone };
}

export function isMappedVersion4({ width, bits }: Address): boolean {
  return width === 128 && bits >> 32n === 0xffffn;
}

/** The canonical form: in IPv6, the first of the longest runs of zeros is left out. */
export function formatAddress({ width, bits }: Address): string {
  if (width === 32) return [24n, 16n, 8n, 0n].map((shift) => (bits >> shift) & 0xffn).join(".");
  const full = Array.from({ length: 8 }, (_, i) => ((bits >> BigInt(112 - 16 * i)) & 0xffffn).toString(16)).join(":");
  const zeros = (run: RegExpExecArray): number => run[0].replaceAll(":", "").length;
  const [longest] = [...full.matchAll(/(?:^|:)0(?::0)+(?::|$)/g)].sort((a, b) => zeros(b) - zeros(a));
  return longest ? `${full.slice(0, longest.index)}::${full.slice(longest.index + longest[0].length)}` : full;
}

/** The first `length` bits. */
export function leadingBits({ width, bits }: Address, length: number): bigint {
  return bits >> BigInt(width - length);
}
