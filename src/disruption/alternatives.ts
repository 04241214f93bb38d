// How else a drain could end: by chance, or with more nodes.
import { FEW_NODES, SAMPLE } from "../scheduling/scheduler.js";
import { least } from "./least.js";
import { otherCourse } from "./placement/chance.js";
import { shortfallOf } from "./placement/summary.js";
import { MOST_SURGE } from "./plan.js";
import type { Drain, Ending } from "./report.js";
import type { Outcome, Simulation } from "./simulation.js";

/** With this many nodes to choose from for each pod, no choice is taken to matter. */
const PLENTY = 8;

/** How many other courses are tried. Each costs as much as the drain, so larger clusters get fewer. */
function coursesFor(nodes: number): number {
  return nodes <= 20 ? 18 : nodes <= FEW_NODES ? 6 : 1;
}

export function endingOf({ stuck, waiting }: Outcome): Ending {
  return { completes: stuck.length === 0, pending: shortfallOf(waiting) };
}

/** Endings that other tie-breaks lead to. None is sought if each pod that was placed had plenty of nodes to choose from. */
export function otherEndings(simulation: Simulation, outcome: Outcome): Ending[] {
  const { relocation } = outcome;
  const nodes = simulation.ground?.nodes.size ?? 0;
  if (!relocation || simulation.pods.length === 0) return [];
  const isTight =
    nodes > FEW_NODES
      ? relocation.fewestChoices < SAMPLE
      : relocation.fewestChoices < PLENTY || outcome.waiting.length > 0;
  if (!isTight) return [];
  const endings = new Map<string, Ending>();
  for (let number = 1; number <= coursesFor(nodes); number++) {
    const ending = endingOf(simulation.run({ course: otherCourse(number) }));
    endings.set(JSON.stringify(ending), ending);
  }
  endings.delete(JSON.stringify(endingOf(outcome)));
  return [...endings.values()];
}

export function smallestSurge(simulation: Simulation, outcome: Outcome): Drain["smallestSurge"] {
  if (!outcome.waiting.some(({ state }) => state === "pending")) return undefined;
  const { surge, pods, nodes } = simulation;
  const outcomes = new Map<number, Outcome>();
  const withMore = (more: number): Outcome => {
    const known = outcomes.get(more) ?? simulation.run({ surge: surge + more });
    outcomes.set(more, known);
    return known;
  };
  const harmOf = ({ stuck, waiting }: Outcome): number => stuck.length + waiting.length;
  const isEnough = ({ waiting }: Outcome): boolean => waiting.length === 0;

  // A node for each pod is all that surge can do. Mostly, one for each drained node does as much.
  const ceilings = [1, nodes.length, nodes.length + pods.length + outcome.waiting.length].map((more) =>
    Math.min(more, MOST_SURGE - surge),
  );
  const most = ceilings.find((more) => isEnough(withMore(more))) ?? Math.max(...ceilings);
  const best = withMore(most);
  if (!isEnough(best) && harmOf(best) >= harmOf(outcome)) return undefined;
  const more = least(most, (each) => harmOf(withMore(each)) <= harmOf(best)) ?? most;
  return { nodes: surge + more, ...endingOf(withMore(more)) };
}
