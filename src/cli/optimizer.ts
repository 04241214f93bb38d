// V8's optimizing compiler takes more from a short run than it gives back, above all for code that only loads policies.
import { setFlagsFromString } from "node:v8";

/** A run that has lasted this long is likely to go on. */
const PATIENCE_MS = 800;
let isOff = false;

export function postponeOptimizing(): void {
  isOff = true;
  setFlagsFromString("--no-opt");
}

/** For every loop that can go on for long. */
export function optimizeIfLong(): void {
  if (!isOff || performance.now() < PATIENCE_MS) return;
  isOff = false;
  setFlagsFromString("--opt");
}
