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

export interface Gating {
  readonly release: Release;
  /** Told of each field that is lost because its gate is off. */
  readonly dropped?: (gate: Gate, field: string) => void;
}

/** Drops each field whose gate is off, unless the stored object already uses it. */
export function dropGated<T>(fields: readonly GatedField<T>[], root: T, stored: T | undefined, gating: Gating): void {
  for (const { gate, field, holders } of fields) {
    if (gating.release.has(gate)) continue;
    const isSet = (holder: Record<string, unknown> | undefined): boolean => holder?.[field] !== undefined;
    const found = holders(root);
    if (!found.some(isSet) || (stored && holders(stored).some(isSet))) continue;
    for (const holder of found) delete holder?.[field];
    gating.dropped?.(gate, field);
  }
}
