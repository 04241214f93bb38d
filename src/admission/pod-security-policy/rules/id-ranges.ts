import type { IDRange } from "../../../api/generated/policy.js";

/** Any of the policy's rules on user and group ids. */
export type IdStrategy = { readonly rule?: string; readonly ranges?: readonly IDRange[] } | undefined;

export function isRanged(strategy: IdStrategy): boolean {
  return strategy?.rule === "MustRunAs" || strategy?.rule === "MayRunAs";
}

export function hasNeededRanges(strategy: IdStrategy): boolean {
  return !isRanged(strategy) || !!strategy?.ranges?.length;
}

/** The start of the first range listed, which need not be the lowest. */
export function defaultId(strategy: IdStrategy): number | undefined {
  return strategy?.rule === "MustRunAs" ? strategy.ranges?.[0]?.min : undefined;
}

/** The server's complaint, if the rule does not allow this id. */
export function rangeFault(strategy: IdStrategy, id: number): string | undefined {
  const ranges = strategy?.ranges ?? [];
  if (!isRanged(strategy) || ranges.some(({ min, max }) => id >= min && id <= max)) return undefined;
  return `must be in the ranges: [${ranges.map(({ min, max }) => `{${min} ${max}}`).join(" ")}]`;
}
