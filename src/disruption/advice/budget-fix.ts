// The smallest change to a budget that lets its pods go. Each is found by trying it, and says what protection it gives up.
import type { PodDisruptionBudgetSpec } from "../../api/generated/policy.js";
import { formatSelector } from "../../api/label-selector.js";
import { hasUnhealthyPodPolicy } from "../../kinds/policy/pod-disruption-budget.js";
import type { Release } from "../../releases/release.js";
import { countsOf } from "../budget-status.js";
import { skipsBudgets } from "../eviction.js";
import { least } from "../least.js";
import { type Budget, idOf } from "../model.js";
import type { BudgetChange } from "../report.js";
import { type Claim, withoutJobs, worksWith } from "./claim.js";
import { narrowingOf } from "./selector-fix.js";

/** A change to one budget: for the report, and for the simulation. */
export interface Edit {
  readonly budget: Budget;
  readonly change: BudgetChange;
  readonly edited: Budget | null;
}

export interface BudgetFix extends Edit {
  readonly text: string;
}

type Field = "minAvailable" | "maxUnavailable";

/** Values for one field, from step 1, the strictest, to step `steps`. */
interface Ladder {
  readonly field: Field;
  readonly steps: number;
  readonly valueAt: (step: number) => number | string;
}

const ALWAYS_ALLOW = { unhealthyPodEvictionPolicy: "AlwaysAllow" } as const;

export function deletionOf(budget: Budget): Edit {
  return { budget, change: { budget: idOf(budget), patch: null }, edited: null };
}

function applied(budget: Budget, edit: PodDisruptionBudgetSpec): Budget {
  const { maxUnavailable, ...rest } = budget.spec;
  return { ...budget, spec: { ...(edit.minAvailable === undefined ? budget.spec : rest), ...edit } };
}

const works = (claim: Claim, edit: PodDisruptionBudgetSpec): boolean =>
  worksWith(claim, (budget) => applied(budget, edit));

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

function loosenAmount(claim: Claim, also: PodDisruptionBudgetSpec): PodDisruptionBudgetSpec | undefined {
  for (const { field, steps, valueAt } of laddersOf(claim.budget)) {
    const step = least(steps, (each) => works(claim, { ...also, [field]: valueAt(each) }));
    if (step !== undefined) return { [field]: valueAt(step), ...also };
  }
  return undefined;
}

function smallestEdit(claim: Claim, release: Release): PodDisruptionBudgetSpec | undefined {
  const mayFreeUnready =
    hasUnhealthyPodPolicy(release) &&
    claim.budget.spec.unhealthyPodEvictionPolicy !== "AlwaysAllow" &&
    claim.pods.some((pod) => !pod.healthy && !skipsBudgets(pod));
  if (mayFreeUnready && works(claim, ALWAYS_ALLOW)) return ALWAYS_ALLOW;
  return loosenAmount(claim, {}) ?? (mayFreeUnready ? loosenAmount(claim, ALWAYS_ALLOW) : undefined);
}

/** What the new amount gives up, beyond what its number says. */
function riskOf(budget: Budget, edit: PodDisruptionBudgetSpec): string {
  if (edit.minAvailable === undefined && edit.maxUnavailable === undefined) return "";
  const lasting = withoutJobs(budget);
  const { spec, tally } = applied(lasting ?? budget, edit);
  const { desiredHealthy } = countsOf(spec, tally);
  if (desiredHealthy === 0) return " (this removes its protection: all its pods may be down at once)";
  const ofJobs = budget.tally.healthy - tally.healthy;
  if (ofJobs === 0) return "";
  const effect = ofJobs >= desiredHealthy ? "there is no protection for the others" : "the others have less protection";
  return ` (a Job's pods count as healthy, so while they run ${effect})`;
}

function settingFix(budget: Budget, edit: PodDisruptionBudgetSpec): BudgetFix {
  const settings = Object.entries(edit).map(([field, value]) => `${field}: ${value}`);
  const replaces = edit.minAvailable !== undefined && budget.spec.maxUnavailable !== undefined;
  return {
    text: `set ${settings.join(" and ")}${replaces ? " in place of maxUnavailable" : ""}${riskOf(budget, edit)}`,
    budget,
    change: { budget: idOf(budget), patch: { spec: replaces ? { ...edit, maxUnavailable: null } : edit } },
    edited: applied(budget, edit),
  };
}

function selectorFix(claim: Claim, release: Release): BudgetFix | undefined {
  const narrowing = narrowingOf(claim);
  if (!narrowing?.requirement) return undefined;
  const { claim: rest, requirement, leftOut } = narrowing;
  const edit = works(rest, {}) ? {} : smallestEdit(rest, release);
  if (edit === undefined) return undefined;
  const { budget } = claim;
  const further = settingFix(rest.budget, edit);
  const matchExpressions = [...(budget.spec.selector?.matchExpressions ?? []), requirement];
  const added = formatSelector({ matchExpressions: [requirement] });
  return {
    text: `add "${added}" to the selector (it then no longer protects ${leftOut})${Object.keys(edit).length > 0 ? `, and ${further.text}` : ""}`,
    budget,
    change: {
      budget: idOf(budget),
      patch: { spec: { ...(further.change.patch?.spec as object), selector: { matchExpressions } } },
    },
    edited: applied(rest.budget, { ...edit, selector: { ...budget.spec.selector, matchExpressions } }),
  };
}

export function deletionFix(budget: Budget): BudgetFix {
  return { ...deletionOf(budget), text: "delete the budget for the time of the drain (this removes its protection)" };
}

export function budgetFix(claim: Claim, release: Release): BudgetFix {
  const narrowed = selectorFix(claim, release);
  if (narrowed) return narrowed;
  const edit = smallestEdit(claim, release);
  return edit ? settingFix(claim.budget, edit) : deletionFix(claim.budget);
}
