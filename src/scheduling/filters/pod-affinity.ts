// For each required term, the node's domain must have a pod that all the terms pick.
import { NO_DOMAIN } from "../topology.js";
import type { Filter } from "./filter.js";

export const podAffinity: Filter = ({ affinities, cohort }, layout) => {
  const rules = affinities.filter(({ repels, weight }) => !repels && weight === undefined);
  const [first, ...others] = rules.map(({ choice }) => choice);
  if (first === undefined) return undefined;
  const partners = layout.census.select(first, ...others);
  const counters = rules.map(({ topologyKey }) => partners.countedBy(layout.topology(topologyKey)));
  // Pods that want to be with their like could never start, so the first of them may go to any domain.
  const isFirstOfItsLike = () => partners.cohorts.has(cohort) && counters.every(({ counts }) => counts.size === 0);
  return {
    reads: counters,
    refusal(node) {
      const fits = isFirstOfItsLike()
        ? counters.every(({ topology }) => topology.domainOf(node) !== NO_DOMAIN)
        : counters.every((counter) => counter.at(node) > 0);
      return fits ? undefined : "node(s) didn't match pod affinity rules";
    },
  };
};
