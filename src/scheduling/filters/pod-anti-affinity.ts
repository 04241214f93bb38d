// The node's domain must have no pod that a required term of this pod picks, and none whose own term picks this pod.
import type { AffinityRule } from "../model.js";
import type { Filter } from "./filter.js";

const forbids = ({ repels, weight }: AffinityRule): boolean => repels && weight === undefined;

export const podAntiAffinity: Filter = ({ affinities, cohort }, layout) => {
  const avoided = affinities
    .filter(forbids)
    .map(({ choice, topologyKey }) => layout.census.select(choice).countedBy(layout.topology(topologyKey)));
  const avoiding = cohort.facing.filter(forbids).map(({ holders }) => holders);
  if (avoided.length + avoiding.length === 0) return undefined;
  return {
    reads: [...avoided, ...avoiding],
    refusal(node) {
      for (const pods of avoided) if (pods.at(node) > 0) return "node(s) didn't match pod anti-affinity rules";
      for (const pods of avoiding)
        if (pods.at(node) > 0) return "node(s) didn't satisfy existing pods anti-affinity rules";
      return undefined;
    },
  };
};
