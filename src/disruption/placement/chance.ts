// What the real cluster leaves to chance: the order of things that happen at once, and the choice among equal nodes.
import { compareText } from "../../api/text.js";
import type { Chance } from "../../scheduling/preemption.js";

/** How evictions and replacements interleave. */
export type Pace = "gone-first" | "replaced-first" | "one-by-one";

export interface Course extends Chance {
  readonly pace: Pace;
  /** The replacements all wait in the queue together, so those of a higher priority go first. */
  readonly goesByPriority: boolean;
}

const PACES: readonly Pace[] = ["gone-first", "replaced-first", "one-by-one"];

/** The course that is reported: everything in name order. */
export const PLAIN_COURSE: Course = {
  pace: "gone-first",
  goesByPriority: true,
  pick: (equals) => equals.reduce((first, each) => (compareText(nameOf(each), nameOf(first)) < 0 ? each : first)),
  order: (items) => items,
};

function nameOf(item: { name: string } | { node: { name: string } }): string {
  return "name" in item ? item.name : item.node.name;
}

/** Another course for each number from 1. The same number always gives the same one. */
export function otherCourse(number: number): Course {
  let state = number * 7919;
  // Park and Miller's generator, since JavaScript's own cannot be seeded.
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  return {
    pace: PACES[number % PACES.length] as Pace,
    goesByPriority: number % 2 === 0,
    pick: (equals) => equals[below(equals.length)] as (typeof equals)[number],
    order(items) {
      const keys = new Map(items.map((item) => [item, below(2 ** 30)]));
      return items.sort((left, right) => (keys.get(left) ?? 0) - (keys.get(right) ?? 0));
    },
  };
}
