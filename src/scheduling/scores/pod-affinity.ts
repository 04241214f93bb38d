// A node scores for the pods in its domains that this pod prefers, and for those that prefer or require this pod.
import type { AffinityRule } from "../model.js";
import { BEST, type Score } from "./score.js";

/** Another pod's required affinity pulls with the least weight. */
const pullOf = ({ repels, weight = 1 }: AffinityRule): number => (repels ? -weight : weight);

export const preferredPods: Score = ({ affinities, cohort }, layout) => {
  const pulls = [
    ...affinities
      .filter(({ weight }) => weight !== undefined)
      .map((rule) => ({ rule, pods: layout.census.select(rule.choice).countedBy(layout.topology(rule.topologyKey)) })),
    ...cohort.facing
      .filter(({ repels, weight }) => !repels || weight !== undefined)
      .map((rule) => ({ rule, pods: rule.holders })),
  ];
  if (pulls.length === 0) return undefined;
  return (nodes) => {
    const sums = nodes.map((node) => pulls.reduce((sum, { rule, pods }) => sum + pullOf(rule) * pods.at(node), 0));
    const [least, most] = [Math.min(...sums), Math.max(...sums)];
    return most === least ? undefined : sums.map((sum) => Math.floor(BEST * ((sum - least) / (most - least))));
  };
};
