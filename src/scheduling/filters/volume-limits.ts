// A node attaches only as many volumes of a CSI driver as its CSINode says.
import type { Node, Volume } from "../model.js";
import type { Filter } from "./filter.js";

function exceeds(wanted: readonly Volume[], { volumeLimits, state }: Node): boolean {
  if (volumeLimits === undefined) return false;
  const attached = new Set<Volume>();
  for (const { footprint } of state.residents) for (const volume of footprint.volumes) attached.add(volume);
  const added = wanted.filter((volume) => !attached.has(volume));
  const all = [...attached, ...added];
  return added.some(({ driver = "" }) => {
    const limit = volumeLimits.get(driver);
    return limit !== undefined && all.length > limit && all.filter((each) => each.driver === driver).length > limit;
  });
}

export const volumeLimits: Filter = ({ volumes }) => {
  const wanted = volumes.filter(({ driver }) => driver);
  if (wanted.length === 0) return undefined;
  return { refusal: (node) => (exceeds(wanted, node) ? "node(s) exceed max volume count" : undefined) };
};
