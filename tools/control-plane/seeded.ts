function numberFrom(variable: string, fallback: number): number {
  const value = Number(process.env[variable] || fallback);
  if (!Number.isFinite(value)) throw new Error(`${variable} must be a number, not "${process.env[variable]}"`);
  return value;
}

/** `count` times KADMIT_SCALE, and at least 1. */
export function scaled(count: number): number {
  return Math.max(1, Math.round(count * numberFrom("KADMIT_SCALE", 1)));
}

/** Parameters for `fc.assert` and `fc.sample`: the same values on every run, until KADMIT_SEED says otherwise. */
export function seeded(runs: number): { seed: number; numRuns: number } {
  return { seed: numberFrom("KADMIT_SEED", 1), numRuns: scaled(runs) };
}
