// A node scores for the preferred terms that it matches, and loses for each PreferNoSchedule taint that is not tolerated.
import { tolerates } from "../filters/taints.js";
import { matchesTerm } from "../node-terms.js";
import { BEST, type Score, shares } from "./score.js";

export const preferredNodes: Score = ({ preferredNodes: terms }) => {
  if (terms.length === 0) return undefined;
  return (nodes) =>
    shares(
      nodes.map((node) =>
        terms.reduce((sum, { weight, preference }) => sum + (matchesTerm(preference, node) ? weight : 0), 0),
      ),
    );
};

export const softTaints: Score = (demand) => (nodes) => {
  if (nodes.every(({ state }) => state.taints.length === 0)) return undefined;
  const untolerated = nodes.map(
    ({ state }) =>
      state.taints.filter((taint) => taint.effect === "PreferNoSchedule" && !tolerates(demand.nodes, taint)).length,
  );
  return shares(untolerated)?.map((share) => BEST - share);
};
