// A node scores for having few of the selected pods in its domains. The more domains there are, the more a pod weighs.
import { HOSTNAME, type Node } from "../model.js";
import { countSpread } from "../spread.js";
import { NO_DOMAIN } from "../topology.js";
import { BEST, type Score } from "./score.js";

export const spreadEvenly: Score = (demand, layout) => {
  const spreads = countSpread(demand, layout, false);
  if (spreads.length === 0) return undefined;
  const isRated = (node: Node): boolean =>
    demand.spreadIsDefault || spreads.every(({ pods }) => pods.topology.domainOf(node) !== NO_DOMAIN);

  return (nodes) => {
    const rated = nodes.filter(isRated);
    const weights = spreads.map(({ pods: { topology } }) => {
      const domains =
        topology.key === HOSTNAME ? rated.length : new Set(rated.map((node) => topology.domainOf(node))).size;
      return Math.log(domains + 2);
    });
    let [least, most] = [Number.POSITIVE_INFINITY, 0];
    const crowding = nodes.map((node) => {
      if (!isRated(node)) return undefined;
      let sum = 0;
      spreads.forEach(({ rule, pods }, i) => {
        if (pods.topology.domainOf(node) !== NO_DOMAIN) sum += pods.at(node) * (weights[i] ?? 0) + (rule.maxSkew - 1);
      });
      const whole = Math.round(sum);
      least = Math.min(least, whole);
      most = Math.max(most, whole);
      return whole;
    });
    return crowding.map((own) =>
      own === undefined ? 0 : most === 0 ? BEST : Math.floor((BEST * (most + least - own)) / most),
    );
  };
};
