import type { Gate, Release } from "../../releases/release.js";

/** A field behind a feature gate, and the way to the structs that have it. */
export interface GatedField<T> {
  readonly gate: Gate;
  readonly field: string;
  readonly holders: (root: T) => readonly (Record<string, unknown> | undefined)[];
}

export function gated<T, Holder extends Record<string, unknown>>(
  gate: Gate,
  field: keyof Holder & string,
  holders: (root: T) => readonly (Holder | undefined)[],
): GatedField<T> {
  return { gate, field, holders };
}

/** Drops each field whose gate is off, unless the stored object already uses it. */
export function dropGated<T>(fields: readonly GatedField<T>[], root: T, stored: T | undefined, release: Release): void {
  for (const { gate, field, holders } of fields) {
    if (release.has(gate) || (stored && holders(stored).some((holder) => holder?.[field] !== undefined))) continue;
    for (const holder of holders(root)) if (holder?.[field] !== undefined) delete holder[field];
  }
}
