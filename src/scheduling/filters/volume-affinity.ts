// A node must be able to reach each claim's volume or, for a claim that has none yet, a place where one can be made.
import { matchesAnyTerm } from "../node-terms.js";
import type { Filter } from "./filter.js";

const NO_VOLUME = "node(s) didn't find available persistent volumes to bind";

export const volumeAffinity: Filter = ({ volumes }, { release }) => {
  const confined = volumes.filter(({ nodeTerms }) => nodeTerms);
  if (confined.length === 0) return undefined;
  const outOfReach = release.has("scheduler-volume-affinity-wording")
    ? "node(s) didn't match PersistentVolume's node affinity"
    : "node(s) had volume node affinity conflict";
  return {
    isFixed: true,
    refusal(node) {
      let reason: string | undefined;
      for (const { nodeTerms, isBound } of confined) {
        if (matchesAnyTerm(nodeTerms, node)) continue;
        const own = isBound ? outOfReach : NO_VOLUME;
        if (reason !== undefined && reason !== own) return [reason, own];
        reason = own;
      }
      return reason;
    },
  };
};
