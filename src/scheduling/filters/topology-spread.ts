// With the pod, a domain may have at most `maxSkew` more of the selected pods than the domain with the fewest.
import { type CountedSpread, countSpread } from "../spread.js";
import { NO_DOMAIN } from "../topology.js";
import type { Filter } from "./filter.js";

const SKEWED = "node(s) didn't match pod topology spread constraints";
const UNLABELLED = `${SKEWED} (missing required label)`;

/** Gives the number in the domain with the fewest. It is worked out anew only when a count has changed. */
function fewestOf({ rule, pods, domains }: CountedSpread): () => number {
  let [version, fewest] = [-1, 0];
  return () => {
    if (version === pods.version + domains.version) return fewest;
    version = pods.version + domains.version;
    const { size } = domains.counts;
    fewest = size < rule.minDomains || pods.counts.size < size ? 0 : Number.POSITIVE_INFINITY;
    if (fewest > 0) for (const count of pods.counts.values()) fewest = Math.min(fewest, count);
    return fewest;
  };
}

export const topologySpread: Filter = (demand, layout) => {
  const spreads = countSpread(demand, layout, true).map((spread) => ({ ...spread, fewest: fewestOf(spread) }));
  if (spreads.length === 0) return undefined;
  return {
    reads: spreads.flatMap(({ pods, domains }) => [pods, domains]),
    refusal(node) {
      for (const { rule, pods, picksItself, fewest } of spreads) {
        if (pods.topology.domainOf(node) === NO_DOMAIN) return UNLABELLED;
        if (pods.at(node) + Number(picksItself) - fewest() > rule.maxSkew) return SKEWED;
      }
      return undefined;
    },
  };
};
