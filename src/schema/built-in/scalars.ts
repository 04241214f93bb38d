// Go's round trip of the scalars that have a form of their own. Each gives undefined for a value that Go refuses.
import type { Json } from "../../api/json.js";
import { formatQuantity, parseQuantity } from "../../api/quantity.js";

export function decodeInt32(value: Json): number | undefined {
  return typeof value === "number" && (value | 0) === value ? value | 0 : undefined;
}

export function decodeInt64(value: Json): number | bigint | undefined {
  if (typeof value === "number" && Number.isSafeInteger(value)) return value + 0;
  if (typeof value !== "bigint" && !Number.isInteger(value)) return undefined;
  const exact = BigInt(value as number | bigint);
  if (BigInt.asIntN(64, exact) !== exact) return undefined;
  return Number.isSafeInteger(Number(exact)) ? Number(exact) : exact;
}

/** Most quantities that people write are canonical already. */
const PLAIN_QUANTITY = /^[1-9]\d{0,2}(?:[mkMG]|[KMGT]i)?$/;

export function decodeQuantity(value: Json): string | undefined {
  if (typeof value === "object") return undefined;
  const text = String(value);
  if (PLAIN_QUANTITY.test(text)) return text;
  // Go trims the JSON text, in which a tab or a newline is an escape and no space.
  const quantity = parseQuantity(
    text.replace(/^[ \u0085\u00a0]+/, "").replace(/(?<![ \u0085\u00a0])[ \u0085\u00a0]+$/, ""),
  );
  return typeof quantity === "string" ? undefined : formatQuantity(quantity);
}

const RFC_3339 = /^(\d{4}-\d\d-\d\d)T(\d\d?):([0-5]\d:[0-5]\d)(?:[.,](\d+))?(?:Z|([+-])([01]\d|2[0-4]):([0-5]\d|60))$/;

/** In UTC, to the second or the microsecond. Go's zero time is written as null. */
export function decodeTime(value: Json, micro: boolean): string | null | undefined {
  const match = typeof value === "string" ? RFC_3339.exec(value) : null;
  if (match === null) return undefined;
  const [, date = "", hour = "", rest, fraction = "", sign, zoneHours = 0, zoneMinutes = 0] = match;
  const local = new Date(`${date}T${hour.padStart(2, "0")}:${rest}Z`);
  if (Number.isNaN(local.getTime()) || !local.toISOString().startsWith(date)) return undefined;
  if (micro && fraction.length !== 6) return undefined;
  const offset = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === "-" ? -60_000 : 60_000);
  const seconds = new Date(local.getTime() - offset).toISOString().slice(0, -5);
  if (seconds === "0001-01-01T00:00:00" && Number(fraction) === 0) return null;
  return micro ? `${seconds}.${fraction}Z` : `${seconds}Z`;
}

const isByte = (value: Json): value is number => typeof value === "number" && (value & 0xff) === value;

/** Base64 with its line breaks and spare bits gone. Go also takes a list of byte values. */
export function decodeBytes(value: Json): string | undefined {
  if (Array.isArray(value)) {
    return value.every(isByte) ? btoa(value.map((byte) => String.fromCharCode(byte)).join("")) : undefined;
  }
  if (typeof value !== "string") return undefined;
  const text = value.replace(/[\r\n]/g, "");
  if (text.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(text)) return undefined;
  return text.endsWith("=") ? text.slice(0, -4) + btoa(atob(text.slice(-4))) : text;
}
