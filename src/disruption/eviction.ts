// How the API server decides an eviction.
import type { PodDisruptionBudgetSpec } from "../api/generated/policy.js";
import type { Source } from "../api/manifest.js";
import { countsOf } from "./budget-status.js";
import { type Budget, isFinished, type Pod, type Tally } from "./model.js";

export interface EvictionRefusal {
  readonly code: number;
  readonly message: string;
  /** The admission policy that refused, if one did. */
  readonly policy?: { readonly name: string; readonly source?: Source };
}

export const VIOLATES_BUDGET: EvictionRefusal = {
  code: 429,
  message: "Cannot evict pod as it would violate the pod's disruption budget.",
};

export const UNDER_SEVERAL_BUDGETS: EvictionRefusal = {
  code: 500,
  message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.",
};

/** A pod that is not running, or is on its way out, is evicted whatever its budgets say. A new pod is Pending. */
export function skipsBudgets({ phase = "Pending", terminating }: Pod): boolean {
  return terminating || phase === "Pending" || isFinished(phase);
}

/** The budgets that have a say in a pod's eviction. */
export function guardsOf(pod: Pod, budgets: readonly Budget[] = pod.budgets): readonly Budget[] {
  if (skipsBudgets(pod)) return [];
  return budgets.every(({ guards }) => guards) ? budgets : budgets.filter(({ guards }) => guards);
}

export function hasUnknownPolicy({ unhealthyPodEvictionPolicy = "IfHealthyBudget" }: PodDisruptionBudgetSpec): boolean {
  return unhealthyPodEvictionPolicy !== "IfHealthyBudget" && unhealthyPodEvictionPolicy !== "AlwaysAllow";
}

/** Whether a running pod's one budget lets it go. */
export function budgetAllows(spec: PodDisruptionBudgetSpec, tally: Tally, pod: Pod): boolean {
  const { currentHealthy, desiredHealthy, disruptionsAllowed } = countsOf(spec, tally);
  if (pod.healthy) return disruptionsAllowed > 0;
  if (spec.unhealthyPodEvictionPolicy === "AlwaysAllow") return true;
  if (hasUnknownPolicy(spec)) return false;
  // A Kubernetes oddity: a budget that wants no healthy pod does not count as met.
  return disruptionsAllowed > 0 || (desiredHealthy > 0 && currentHealthy >= desiredHealthy);
}
