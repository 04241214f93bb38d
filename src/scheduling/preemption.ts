// A pod that fits nowhere may push out pods of a lower priority, on the node where that does the least harm.
import { compareText } from "../api/text.js";
import type { Applicant } from "./applicant.js";
import type { Layout } from "./layout.js";
import type { Node, Resident } from "./model.js";

export interface Chance {
  /** One of several that the scheduler has no reason to choose between. */
  pick<T extends Node | Preemption>(equals: readonly T[]): T;
  /** The same items, in an order that the scheduler might meet them in. */
  order<T>(items: T[]): T[];
}

/** What the caller knows of pods that preemption may take. */
export interface Protection {
  /** Those of the pods, taken in this order, that their budgets would not let go. Preemption only prefers to spare them. */
  overBudget(residents: readonly Resident[]): ReadonlySet<Resident>;
}

export interface Preemption {
  readonly node: Node;
  readonly victims: readonly Resident[];
  /** Lower is better, and the first difference decides. */
  readonly harm: readonly number[];
}

/** Later than any time, for a pod that has yet to start. */
const NOW = "~";
/** Makes every priority positive, so that one more victim is always more harm. */
const PRIORITY_OFFSET = 2 ** 31;

const priorityOf = ({ footprint }: Resident): number => footprint.priority;
const startOf = ({ tenant }: Resident): string => tenant.startTime ?? NOW;

function byImportance(left: Resident, right: Resident): number {
  return priorityOf(right) - priorityOf(left) || compareText(startOf(left), startOf(right));
}

/** Takes every lesser pod off the node, then gives back each that leaves room: the protected and the important first. */
export function preemptionOn(
  node: Node,
  applicant: Applicant,
  { layout, chance, protection }: { layout: Layout; chance: Chance; protection: Protection },
): Preemption | undefined {
  if (applicant.isBarredFrom(node)) return undefined;
  const lesser = node.state.residents.filter((each) => priorityOf(each) < applicant.demand.priority);
  if (lesser.length === 0) return undefined;
  const vacancies = { ...layout.vacancies };
  const found = layout.trial(() => {
    for (const resident of lesser) layout.remove(resident);
    if (applicant.refusal(node)) return undefined;
    const overBudget = protection.overBudget(chance.order(lesser).sort(byImportance));
    const victims = lesser
      .sort((left, right) => Number(overBudget.has(right)) - Number(overBudget.has(left)))
      .filter((resident) => {
        layout.add(resident);
        const isInTheWay = applicant.refusal(node) !== undefined;
        if (isInTheWay) layout.remove(resident);
        return isInTheWay;
      })
      .sort(byImportance);
    const [foremost] = victims;
    if (foremost === undefined) return undefined;
    const harm = [
      victims.filter((each) => overBudget.has(each)).length,
      priorityOf(foremost),
      victims.reduce((sum, each) => sum + priorityOf(each) + PRIORITY_OFFSET, 0),
      victims.length,
      -(Date.parse(startOf(foremost)) || Number.MAX_SAFE_INTEGER),
    ];
    return { node, victims, harm };
  });
  // Nothing came free for real, so no waiting pod need try again.
  Object.assign(layout.vacancies, vacancies);
  return found;
}

/** Those that do the least harm. */
export function gentlest(candidates: readonly Preemption[]): readonly Preemption[] {
  return (candidates[0]?.harm ?? []).reduce((left, _, i) => {
    const least = Math.min(...left.map(({ harm }) => harm[i] ?? 0));
    return left.filter(({ harm }) => harm[i] === least);
  }, candidates);
}
