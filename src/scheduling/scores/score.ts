import type { Layout } from "../layout.js";
import type { Demand, Node } from "../model.js";

export const BEST = 100;

/** Gives each of the nodes that fit a whole number from 0 to `BEST`; or nothing, if all would get the same. */
export type Rating = (nodes: readonly Node[]) => readonly number[] | undefined;

/** A score that is set up once for a pod. Undefined if it has nothing to say of that pod. */
export type Score = (demand: Demand, layout: Layout) => Rating | undefined;

/** Each number as a share of the highest. */
export function shares(numbers: readonly number[]): number[] | undefined {
  const highest = Math.max(...numbers);
  return highest === 0 ? undefined : numbers.map((each) => Math.floor((BEST * each) / highest));
}
