import { goQuote } from "../../api/text.js";
import { SECOND, type Timestamp } from "../time.js";
import { CelError, type Result } from "../values.js";
import { UNIT } from "./cost.js";
import type { Library } from "./library.js";
import { DURATION, INT, method, STRING, TIMESTAMP } from "./overload.js";

const DAY_MS = 86_400_000;

/** Each reads a date whose UTC fields are the wall clock of the zone asked for. */
const FIELDS: Readonly<Record<string, (local: Date) => number>> = {
  getFullYear: (local) => local.getUTCFullYear(),
  getMonth: (local) => local.getUTCMonth(),
  getDayOfYear: (local) => (local.getTime() - new Date(local).setUTCMonth(0, 1)) / DAY_MS,
  getDayOfMonth: (local) => local.getUTCDate() - 1,
  getDate: (local) => local.getUTCDate(),
  getDayOfWeek: (local) => local.getUTCDay(),
  getHours: (local) => local.getUTCHours(),
  getMinutes: (local) => local.getUTCMinutes(),
  getSeconds: (local) => local.getUTCSeconds(),
  getMilliseconds: (local) => local.getUTCMilliseconds(),
};

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

function zoneFormat(zone: string): Intl.DateTimeFormat | undefined {
  try {
    const format =
      zoneFormats.get(zone) ?? new Intl.DateTimeFormat("en-US", { timeZone: zone, timeZoneName: "longOffset" });
    zoneFormats.set(zone, format);
    // The server looks a zone up as a file, so the name's case matters.
    const canonical = format.resolvedOptions().timeZone;
    return /^[A-Z]/.test(zone) && (canonical === zone || canonical.toLowerCase() !== zone.toLowerCase())
      ? format
      : undefined;
  } catch (thrown) {
    if (thrown instanceof RangeError) return undefined;
    throw thrown;
  }
}

/** Seconds east of UTC, for a zone's name or an offset such as `-08:00`. A server's own zone is taken to be UTC. */
function offsetIn(zone: string, instant: Timestamp): number | CelError {
  if (zone === "" || zone === "UTC" || zone === "Local") return 0;
  const colon = zone.indexOf(":");
  if (colon >= 0) {
    const parts = [zone.slice(0, colon), zone.slice(colon + 1)];
    const bad = parts.find((part) => !/^[+-]?\d{1,9}$/.test(part));
    if (bad !== undefined) return new CelError(`strconv.Atoi: parsing ${goQuote(bad)}: invalid syntax`);
    return Number(parts[0]) * 3600 + Number(parts[1]) * (zone[0] === "-" ? -60 : 60);
  }
  if (/^[/\\]|\.\./.test(zone)) return new CelError("time: invalid location name");
  const written = zoneFormat(zone)?.format(instant.seconds * 1000);
  if (written === undefined) return new CelError(`unknown time zone ${zone}`);
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /GMT(.)(\d+):(\d+)(?::(\d+))?/.exec(written) ?? [];
  return (sign === "+" ? 1 : -1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

function fieldOf(read: (local: Date) => number, instant: Timestamp, zone: string): Result {
  const offset = offsetIn(zone, instant);
  if (offset instanceof CelError) return offset;
  return read(new Date((instant.seconds + offset) * 1000 + Number(instant.fraction / 1_000_000n)));
}

export const times: Library = {
  name: "timestamps and durations",
  overloads: () => [
    ...Object.entries(FIELDS).flatMap(([name, read]) => [
      method(TIMESTAMP, name, [], INT, UNIT, (instant) => fieldOf(read, instant, "UTC")),
      method(TIMESTAMP, name, [STRING], INT, UNIT, (instant, zone) => fieldOf(read, instant, zone)),
    ]),
    method(DURATION, "getHours", [], INT, UNIT, (span) => Math.trunc(span.count(3600n * SECOND)) + 0),
    method(DURATION, "getMinutes", [], INT, UNIT, (span) => Math.trunc(span.count(60n * SECOND)) + 0),
    method(DURATION, "getSeconds", [], INT, UNIT, (span) => Math.trunc(span.count(SECOND)) + 0),
    method(DURATION, "getMilliseconds", [], INT, UNIT, (span) => Number(span.nanos / 1_000_000n)),
  ],
};
