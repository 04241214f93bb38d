// V8's optimizing compiler takes more from a short run than it gives back, above all for code that only loads policies.
import { setFlagsFromString } from "node:v8";

/** A run that has read this much, or lasted this long, is likely to go on. */
const PATIENCE = { bytes: 1024 * 1024, seconds: 1 };
let isOff = false;
let bytesRead = 0;

export function postponeOptimizing(): void {
  isOff = true;
  setFlagsFromString("--no-opt");
}

/** For every loop that can go on for long. */
export function optimizeIfLong(bytes: number = 0): void {
  if (!isOff || ((bytesRead += bytes) < PATIENCE.bytes && process.uptime() < PATIENCE.seconds)) return;
  isOff = false;
  setFlagsFromString("--opt");
}
