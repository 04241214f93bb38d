// The syntax of a CronJob's schedule.
import { goQuote } from "../../../api/text.js";
import { trimSpace } from "../../../cel/text.js";
import { parseDuration } from "../../../cel/time.js";
import { isTimeZone } from "./time-zones.js";

interface Unit {
  readonly least: number;
  readonly most: number;
  /** From `least` on. */
  readonly names?: readonly string[];
}

/** Minute, hour, day of the month, month, and day of the week, where Sunday is only 0. */
const UNITS: readonly Unit[] = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];
const SHORTHANDS = ["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];
const EVERY = "@every ";

/** The first fault, in the server's words. */
export function scheduleErrors(schedule: string): string[] {
  const [, zone, rest = ""] = /^(?:CRON_)?TZ=([^ ]*)(.*)$/s.exec(schedule) ?? [];
  if (zone && zone !== "Local" && !isTimeZone(zone))
    return [`provided bad location ${zone}: unknown time zone ${zone}`];
  const times = zone === undefined ? schedule : trimSpace(rest);
  if (times.startsWith("@")) return shorthandErrors(times);

  const fields = times.split(/\p{White_Space}+/u).filter((field) => field !== "");
  if (fields.length !== UNITS.length)
    return [`expected exactly 5 fields, found ${fields.length}: [${fields.join(" ")}]`];
  const rangesOf = (i: number) => (fields[i] ?? "").split(",").filter((range) => range !== "");
  return UNITS.flatMap((unit, i) => rangesOf(i).flatMap((range) => rangeFault(range, unit) ?? [])).slice(0, 1);
}

function shorthandErrors(text: string): string[] {
  if (!text.startsWith(EVERY)) return SHORTHANDS.includes(text) ? [] : [`unrecognized descriptor: ${text}`];
  const duration = text.slice(EVERY.length);
  return parseDuration(duration)
    ? []
    : [`failed to parse duration ${text}: time: invalid duration ${goQuote(duration)}`];
}

/** Of `*`, `5` or `1-5`, with or without a step such as `/2`. */
function rangeFault(range: string, unit: Unit): string | undefined {
  const [span = "", written, ...moreSteps] = range.split("/");
  const ends = span.split("-");
  // Kubernetes oddity: whatever follows a star and a hyphen is passed over.
  const isAll = ends[0] === "*" || ends[0] === "?";
  if (!isAll && ends.length > 2) return `too many hyphens: ${range}`;
  if (moreSteps.length > 0) return `too many slashes: ${range}`;

  const [start = unit.least, last] = isAll ? [] : ends.map((end) => numberOf(end, unit));
  const end = last ?? (isAll || written !== undefined ? unit.most : start);
  const step = numberOf(written ?? "1");
  if (typeof start === "string") return start;
  if (typeof end === "string") return end;
  if (typeof step === "string") return step;
  if (start < unit.least) return `beginning of range (${start}) below minimum (${unit.least}): ${range}`;
  if (end > unit.most) return `end of range (${end}) above maximum (${unit.most}): ${range}`;
  if (start > end) return `beginning of range (${start}) beyond end of range (${end}): ${range}`;
  return step === 0 ? `step of range should be a positive number: ${range}` : undefined;
}

/** The number, or why the text is none. */
function numberOf(text: string, unit?: Unit): number | string {
  const named = unit?.names?.indexOf(text.toLowerCase()) ?? -1;
  if (unit && named >= 0) return unit.least + named;
  const isInteger = /^[+-]?\d+$/.test(text);
  if (!isInteger || Number(text) >= 2 ** 63) {
    const cause = isInteger ? "value out of range" : "invalid syntax";
    return `failed to parse int from ${text}: strconv.Atoi: parsing ${goQuote(text)}: ${cause}`;
  }
  return Number(text) < 0 ? `negative number (${Number(text)}) not allowed: ${text}` : Number(text);
}
