import { TIME_ZONES } from "./generated/time-zones.js";

/** The server looks a zone up as a file, so case matters. `Intl` would not do: it takes any case, and names such as PST. */
export function isTimeZone(name: string): boolean {
  const slash = name.lastIndexOf("/") + 1;
  const area = name.slice(0, slash);
  return Object.hasOwn(TIME_ZONES, area) && TIME_ZONES[area]?.split(" ").includes(name.slice(slash)) === true;
}
