// V8's optimizing compiler takes more from a short run than it gives back, above all for code that only loads policies.
import { setFlagsFromString } from "node:v8";

/** A run that has judged this many manifests has compiled its policies, and one that worked this long will go on. */
const PATIENCE = { manifests: 300, seconds: 1.5 };
let isOff = false;

export function postponeOptimizing(): void {
  isOff = true;
  setFlagsFromString("--no-opt");
}

/** For every loop that can go on for long. */
export function optimizeIfLong(manifestsJudged: number = 0): void {
  if (!isOff || (manifestsJudged < PATIENCE.manifests && !hasWorked(PATIENCE.seconds))) return;
  isOff = false;
  setFlagsFromString("--opt");
}

/** On a busy machine a short run lasts long too. The clock is asked first only because that is cheaper. */
function hasWorked(seconds: number): boolean {
  return process.uptime() >= seconds && process.cpuUsage().user >= seconds * 1e6;
}
