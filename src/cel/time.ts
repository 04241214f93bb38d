import { INT_OVERFLOW, MAX_INT, MIN_INT } from "./numbers.js";
import { type CelType, DURATION, TIMESTAMP } from "./types.js";
import { Boxed, CelError, type Value } from "./values.js";

export const SECOND = 1_000_000_000n;
export const FIRST_INSTANT: bigint = -62_135_596_800n * SECOND;
const END_OF_TIME = 253_402_300_800n * SECOND;
const UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: 1_000_000n,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND,
};

export class Duration extends Boxed {
  constructor(readonly nanos: bigint) {
    super();
  }

  get type(): CelType {
    return DURATION;
  }

  override get goType(): string {
    return "types.Duration";
  }

  override equals(other: Value): boolean {
    return other instanceof Duration && other.nanos === this.nanos;
  }

  /** How many of `unit` it is, with the rounding of Go's `Seconds()` and `Hours()`. */
  count(unit: bigint): number {
    return Number(this.nanos / unit) + Number(this.nanos % unit) / Number(unit);
  }

  override toString(): string {
    const seconds = this.count(SECOND);
    return `${Math.abs(seconds) < 1e-6 ? seconds.toFixed(9).replace(/\.?0+$/, "") : seconds}s`;
  }

  override print(): string {
    return `duration("${this}")`;
  }
}

export class Timestamp extends Boxed {
  constructor(
    /** Since 1970. */
    readonly nanos: bigint,
    /** Minutes east of UTC. It shows only when the timestamp is printed. */
    readonly offset: number = 0,
  ) {
    super();
  }

  get type(): CelType {
    return TIMESTAMP;
  }

  override get goType(): string {
    return "types.Timestamp";
  }

  /** The nanoseconds past the second. */
  get fraction(): bigint {
    return ((this.nanos % SECOND) + SECOND) % SECOND;
  }

  get seconds(): number {
    return Number((this.nanos - this.fraction) / SECOND);
  }

  override equals(other: Value): boolean {
    return other instanceof Timestamp && other.nanos === this.nanos;
  }

  override toString(): string {
    const local = new Date((this.seconds + this.offset * 60) * 1000).toISOString().slice(0, -5).replace("+0", "");
    const fraction = `.${String(this.fraction).padStart(9, "0")}`.replace(/\.?0*$/, "");
    const minutes = Math.abs(this.offset);
    const zone = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
    return local + fraction + (this.offset === 0 ? "Z" : (this.offset < 0 ? "-" : "+") + zone);
  }

  override print(): string {
    return `timestamp("${this}")`;
  }
}

export function checkedDuration(nanos: bigint): Duration | CelError {
  return nanos < MIN_INT || nanos > MAX_INT ? INT_OVERFLOW : new Duration(nanos);
}

export function checkedTimestamp(nanos: bigint, offset: number = 0): Timestamp | CelError {
  return nanos < FIRST_INSTANT || nanos >= END_OF_TIME
    ? new CelError("timestamp overflow")
    : new Timestamp(nanos, offset);
}

/** Go's `ParseDuration`: `1h30m`, `-1.5s`. */
export function parseDuration(text: string): Duration | undefined {
  const unsigned = text.replace(/^[+-]/, "");
  if (unsigned === "0") return new Duration(0n);
  let total = 0n;
  let read = 0;
  for (const [part, whole = "", fraction = "", unitName = ""] of unsigned.matchAll(
    /(\d*)(?:\.(\d*))?([nu\u00b5\u03bcm]?s|m|h)/gy,
  )) {
    const unit = UNITS[unitName];
    if (unit === undefined || whole + fraction === "") return undefined;
    const digits = fraction.slice(0, 18);
    total += BigInt(whole) * unit + BigInt(Math.trunc(Number(digits) * (Number(unit) / 10 ** digits.length)));
    read += part.length;
  }
  const duration = checkedDuration(text[0] === "-" ? -total : total);
  return read > 0 && read === unsigned.length && duration instanceof Duration ? duration : undefined;
}

/** The milliseconds since 1970 at which a day such as `2024-02-29` begins, if there is such a day. */
export function parseDate(text: string): number | undefined {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return Number.isNaN(time) || new Date(time).getUTCDate() !== Number(text.slice(8)) ? undefined : time;
}

const RFC_3339 = /^(.{10})T(\d\d?):([0-5]\d):([0-5]\d)(?:[.,](\d+))?(?:Z|([+-])(\d\d):(\d\d))$/;

/** Go's reading of RFC 3339, which also takes a one-digit hour and a decimal comma. */
export function parseTimestamp(text: string): Timestamp | undefined {
  const [, date = "", hour, minute, second, fraction = "", sign, zoneHours = 0, zoneMinutes = 0] =
    RFC_3339.exec(text) ?? [];
  const day = parseDate(date);
  if (day === undefined || Number(hour) > 23 || Number(zoneHours) > 24 || Number(zoneMinutes) > 60) return undefined;
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const seconds = day / 1000 + Number(hour) * 3600 + (Number(minute) - offset) * 60 + Number(second);
  return new Timestamp(BigInt(seconds) * SECOND + BigInt(fraction.slice(0, 9).padEnd(9, "0")), offset);
}
