// The smallest changes that let a budget's pods go. Each is found by trying it, so none is suggested that would fail.
import type { PodDisruptionBudgetSpec } from "../api/generated/policy.js";
import { hasUnhealthyPodPolicy } from "../kinds/policy/pod-disruption-budget.js";
import type { Release } from "../releases/release.js";
import { type IsReplaced, letsAllGo } from "./budget-run.js";
import { cannotBeComputed, countsAsHealthy, countsOf } from "./budget-status.js";
import { skipsBudgets } from "./eviction.js";
import { type Budget, idOf, type Pod } from "./model.js";
import type { BudgetChange } from "./report.js";

export interface Fix {
  readonly text: string;
  readonly change: BudgetChange;
}

/** The pods that a drain takes from one budget. */
export interface Demand {
  readonly budget: Budget;
  readonly pods: readonly Pod[];
  readonly isReplaced: IsReplaced;
}

type Field = "minAvailable" | "maxUnavailable";

/** Values for one field, from step 1, the strictest, to step `steps`. */
interface Ladder {
  readonly field: Field;
  readonly steps: number;
  readonly valueAt: (step: number) => number | string;
}

const ALWAYS_ALLOW = { unhealthyPodEvictionPolicy: "AlwaysAllow" } as const;
/** Beyond this many more replicas, a percentage is what is wrong. */
const MOST_EXTRA_REPLICAS = 100;

/** The least number from 1 to `most` that works, where more never does harm. */
function least(most: number, works: (count: number) => boolean): number | undefined {
  if (most >= 1 && works(1)) return 1;
  if (most <= 1 || !works(most)) return undefined;
  let [fails, passes] = [1, most];
  while (passes - fails > 1) {
    const middle = Math.floor((fails + passes) / 2);
    if (works(middle)) passes = middle;
    else fails = middle;
  }
  return passes;
}

function worksWith({ budget, pods, isReplaced }: Demand, changed: Partial<Budget>): boolean {
  return letsAllGo({ ...budget, ...changed }, pods, isReplaced);
}

/** The budget's own field and form first. An integer `minAvailable` comes last, as it works for any pods. */
function laddersOf({ spec, tally }: Budget): Ladder[] {
  const field = spec.minAvailable === undefined ? "maxUnavailable" : "minAvailable";
  const amount = spec[field] ?? 0;
  const [start, most] = typeof amount === "string" ? [Number.parseInt(amount, 10), 100] : [amount, tally.replicas];
  const inForm = (value: number) => (typeof amount === "string" ? `${value}%` : value);
  return [
    field === "minAvailable"
      ? { field, steps: start, valueAt: (step) => inForm(start - step) }
      : { field, steps: most - start, valueAt: (step) => inForm(start + step) },
    { field: "minAvailable", steps: tally.pods, valueAt: (step) => tally.pods - step },
  ];
}

function loosenAmount(demand: Demand, also: PodDisruptionBudgetSpec): PodDisruptionBudgetSpec | undefined {
  const { minAvailable, maxUnavailable, ...rest } = demand.budget.spec;
  for (const { field, steps, valueAt } of laddersOf(demand.budget)) {
    const step = least(steps, (each) => worksWith(demand, { spec: { ...rest, ...also, [field]: valueAt(each) } }));
    if (step !== undefined) return { [field]: valueAt(step), ...also };
  }
  return undefined;
}

function smallestEdit(demand: Demand, release: Release): PodDisruptionBudgetSpec | undefined {
  const { spec } = demand.budget;
  const mayFreeUnready =
    hasUnhealthyPodPolicy(release) &&
    spec.unhealthyPodEvictionPolicy !== "AlwaysAllow" &&
    demand.pods.some((pod) => !pod.healthy && !skipsBudgets(pod));
  if (mayFreeUnready && worksWith(demand, { spec: { ...spec, ...ALWAYS_ALLOW } })) return ALWAYS_ALLOW;
  return loosenAmount(demand, {}) ?? (mayFreeUnready ? loosenAmount(demand, ALWAYS_ALLOW) : undefined);
}

/** The smallest change to the budget itself. */
export function budgetFix(demand: Demand, release: Release): Fix {
  const { budget } = demand;
  const edit = smallestEdit(demand, release);
  if (edit === undefined) {
    return { text: "delete the budget for the time of the drain", change: { budget: idOf(budget), patch: null } };
  }
  const settings = Object.entries(edit).map(([field, value]) => `${field}: ${value}`);
  const replaces = edit.minAvailable !== undefined && budget.spec.maxUnavailable !== undefined;
  return {
    text: `set ${settings.join(" and ")}${replaces ? " in place of maxUnavailable" : ""}`,
    change: { budget: idOf(budget), patch: { spec: replaces ? { ...edit, maxUnavailable: null } : edit } },
  };
}

/** More replicas keep all the protection that the budget gives. They help `minAvailable` only. */
export function replicasFix(demand: Demand): string | undefined {
  const { spec, tally, podsPerScale } = demand.budget;
  const [scale] = podsPerScale.keys();
  if (spec.minAvailable === undefined || scale === undefined || podsPerScale.size > 1) return undefined;
  if (cannotBeComputed(spec, tally) || !demand.pods.every(demand.isReplaced)) return undefined;
  const { pods, healthy, replicas } = tally;
  const extra = least(countsOf(spec, tally).desiredHealthy + MOST_EXTRA_REPLICAS, (count) =>
    worksWith(demand, {
      tally: { ...tally, pods: pods + count, healthy: healthy + count, replicas: replicas + count },
    }),
  );
  return extra === undefined ? undefined : `raise ${scale.setBy} to ${scale.replicas + extra}`;
}

/** Pods elsewhere that the budget waits for: those that are not ready, and those that its workloads are short of. */
export function readinessFix(demand: Demand): string | undefined {
  const { budget, pods } = demand;
  const { tally } = budget;
  const unreadyHere = pods.filter((pod) => !countsAsHealthy(pod, budget)).length;
  const more = least(tally.replicas - tally.healthy - unreadyHere, (count) =>
    worksWith(demand, { tally: { ...tally, healthy: tally.healthy + count } }),
  );
  return more === undefined ? undefined : `get ${more} more of its pods ready`;
}
