// The string formats that the server checks in a custom resource. It ignores any other.
import { getKey } from "../../api/json.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import { parseAddress } from "../../cel/library/address.js";
import { isBase64, isDateTime } from "../../cel/library/named-formats.js";
import { isRequestUri } from "../../cel/library/url-syntax.js";
import { parseDate, parseDuration, SECOND } from "../../cel/time.js";
import type { Release } from "../../releases/release.js";

type Check = (text: string) => boolean;

const matching =
  (pattern: RegExp): Check =>
  (text) =>
    pattern.test(text);

const UNITS: readonly (readonly [RegExp, bigint])[] = [
  [/^(ns$|nano)/, 1n],
  [/^([u\u00b5]s$|micro)/, 1000n],
  [/^(ms$|milli)/, 1_000_000n],
  [/^(s$|sec)/, SECOND],
  [/^(m$|min)/, 60n * SECOND],
  [/^(hr?$|hour)/, 3600n * SECOND],
  [/^(d$|day)/, 86_400n * SECOND],
  [/^(wk?$|week)/, 604_800n * SECOND],
];

/** In nanoseconds. Besides Go's own form, any text counts in which a number has a unit after it, as in `3 days`. */
export function parseLooseDuration(text: string): bigint | undefined {
  const exact = parseDuration(text);
  if (exact !== undefined) return exact.nanos;
  let total: bigint | undefined;
  for (const [, digits = "", word = ""] of text.matchAll(/(?<!\d)(\d+)[ \t\n\f\r]*([A-Za-z\u00b5]+)/g)) {
    if (Number(digits) >= 2 ** 63) return undefined;
    const unit = UNITS.find(([name]) => name.test(word.toLowerCase()))?.[1];
    if (unit !== undefined) total = BigInt.asIntN(64, (total ?? 0n) + BigInt(digits) * unit);
  }
  return total;
}

const OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const isIp: Check = (text) => !text.includes("%") && typeof parseAddress(text) !== "string";

/** An address as Go read it before 1.17, when any number in it could have leading zeros. */
const isLooseIp: Check = (text) => isIp(text.replace(/(?<=^|[.:])0+(?=[\da-f])/gi, ""));

function isCidr(text: string): boolean {
  const [, address = "", bits] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  return isLooseIp(address) && Number(bits) <= (address.includes(":") ? 128 : 32);
}

function isMac(text: string): boolean {
  const shaped = /^([\da-f]{2}([:-])([\da-f]{2}\2)+[\da-f]{2}|([\da-f]{4}\.)+[\da-f]{4})$/i.test(text);
  return shaped && [12, 16, 40].includes(text.replace(/[:.-]/g, "").length);
}

/** Kubernetes oddity: a name without a dot may have a dash only as its second character. */
function isHostname(text: string): boolean {
  const labels = text.split(".");
  if (byteLength(text) > 255 || labels.some((label) => byteLength(label) > 63)) return false;
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  return (
    /^\p{L}{2,}$/u.test(labels.pop() ?? "") && labels.every((label) => /^(?!-)[\d\p{S}\p{L}-]+(?<!-)$/u.test(label))
  );
}

const ATOM = "[\\w!#$%&'*+/=?^`{|}~\\u0080-\\uffff-]+";
const DOTTED = `${ATOM}(\\.${ATOM})*`;
const QUOTED = '"([^"\\\\\\r\\n]|\\\\.)+"';
const MAILBOX = `(${DOTTED}|${QUOTED})@ *(${DOTTED}|\\[[\\d.]+\\])`;
const EMAIL = new RegExp(
  `^[ \\t]*(${MAILBOX}|([^"<>()@,:;\\\\[\\]]|${QUOTED})*<${MAILBOX}>)[ \\t]*(\\([^()]*\\)[ \\t]*)*$`,
);

const weightedSum = (digits: string, weightAt: (index: number) => number): number =>
  [...digits].reduce((sum, digit, index) => sum + (digit === "X" ? 10 : Number(digit)) * weightAt(index), 0);

function isIsbn(text: string, length: 10 | 13): boolean {
  const digits = text.replace(/[ \t\n\f\r-]/g, "");
  if (length === 10) return /^\d{9}[\dX]$/.test(digits) && weightedSum(digits, (index) => index + 1) % 11 === 0;
  return /^\d{13}$/.test(digits) && weightedSum(digits, (index) => (index % 2 ? 3 : 1)) % 10 === 0;
}

const CARD =
  /^(4\d{12}(\d{3})?|5[1-5]\d{14}|6(011|5\d\d)\d{12}|3[47]\d{13}|3(0[0-5]|[68]\d)\d{11}|(2131|1800|35\d{3})\d{11})$/;

function isCreditCard(text: string): boolean {
  const digits = text.replace(/\D/g, "");
  const doubled = [...digits].map((digit, index) => Number(digit) * ((digits.length - index) % 2 ? 1 : 2)).join("");
  return CARD.test(digits) && weightedSum(doubled, () => 1) % 10 === 0;
}

const uuid = (version: string, variant: string): Check =>
  matching(new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?${variant}[\\da-f]{3}-?[\\da-f]{12}$`, "i"));

/** By name without dashes. */
const formats = (): Record<string, Check> => ({
  bsonobjectid: matching(/^[\da-f]{24}$/i),
  byte: isBase64,
  cidr: isCidr,
  creditcard: isCreditCard,
  date: (text) => parseDate(text) !== undefined,
  datetime: isDateTime,
  duration: (text) => parseLooseDuration(text) !== undefined,
  email: matching(EMAIL),
  hexcolor: matching(/^#?([\da-f]{3}){1,2}$/i),
  hostname: isHostname,
  ipv4: (text) => text.includes(".") && isLooseIp(text),
  ipv6: (text) => text.includes(":") && isIp(text),
  isbn: (text) => isIsbn(text, 10) || isIsbn(text, 13),
  isbn10: (text) => isIsbn(text, 10),
  isbn13: (text) => isIsbn(text, 13),
  mac: isMac,
  password: () => true,
  rgbcolor: matching(new RegExp(`^rgb\\((\\s*${OCTET}\\s*,){2}\\s*${OCTET}\\s*\\)$`)),
  ssn: matching(/^\d{3}[- ]\d{2}[- ]\d{4}$/),
  uri: isRequestUri,
  uuid: uuid("[\\da-f]", "[\\da-f]"),
  uuid3: uuid("3", "[\\da-f]"),
  uuid4: uuid("4", "[89ab]"),
  uuid5: uuid("5", "[89ab]"),
  k8sshortname: (text) => dns1123LabelErrors(text).length === 0,
  k8slongname: (text) => dns1123SubdomainErrors(text).length === 0,
});

let checks: Record<string, Check> | undefined;

export function formatCheck(format: string | undefined, release: Release): Check | undefined {
  if (format === undefined || (format.startsWith("k8s") && !release.has("custom-name-formats"))) return undefined;
  checks ??= formats();
  return getKey(checks, format.replaceAll("-", ""));
}
