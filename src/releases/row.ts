/**
 * A feature gate's default. `alpha` and `beta-off` are off, and `beta` is on; `AllAlpha` and `AllBeta` set these. `on`
 * and `off` are stable or deprecated gates that can still be switched. A `removed` gate stays as it last was.
 */
export type GateState = "alpha" | "beta-off" | "beta" | "on" | "off" | "locked-on" | "locked-off" | "removed";

/** What one release changed. Rows are `as const`, so that asking for a misspelt name does not compile. */
export interface Row {
  /** 34 for 1.34. */
  readonly minor: number;
  /** The real server that its answers were compared with, if there is one. */
  readonly server?: string;
  /** Changes that no gate controls, CEL libraries among them, under names of our own. */
  readonly begins: readonly string[];
  /** The feature gates that came or changed. A gate counts as off until it comes. */
  readonly gates: Readonly<Record<string, GateState>>;
}
