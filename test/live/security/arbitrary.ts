import fc from "fast-check";
import { cloneJson, type Json } from "../../../src/api/json.js";
import { RELEASES, scaled, seeded } from "../../../tools/control-plane/index.js";

/** Present about once in `times`. */
export function onceIn<T>(times: number, value: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> {
  return fc.oneof({ weight: times - 1, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });
}

/** Up to `most` of the values, in any order. */
export function someOf<T>(values: readonly T[], most = 3): fc.Arbitrary<T[]> {
  return fc.shuffledSubarray([...values], { maxLength: Math.min(most, values.length) });
}

/** Plain JSON values that are the same on every run. The count grows with KADMIT_SCALE. */
export function sample<T extends Json>(values: fc.Arbitrary<T>, count: number): T[] {
  return fc.sample(values, { ...seeded(count), unbiased: true }).map(cloneJson);
}

export function exactly<T>(count: number, value: fc.Arbitrary<T>): fc.Arbitrary<T[]> {
  return fc.array(value, { minLength: count, maxLength: count });
}

/** The oldest and the newest release, or all of them in a scaled-up run. */
export function releasesToTry(): string[] {
  const all = Object.keys(RELEASES);
  return scaled(1) > 1 ? all : all.filter((_, i) => i === 0 || i === all.length - 1);
}
