// The disruption controller's arithmetic.
import type { PodDisruptionBudgetSpec } from "../api/generated/policy.js";
import { getKey } from "../api/json.js";
import type { Budget, Pod, Tally } from "./model.js";
import type { BudgetStatus } from "./report.js";

type Amounts = Pick<PodDisruptionBudgetSpec, "minAvailable" | "maxUnavailable">;
export type Counts = Omit<BudgetStatus, "conditions">;

const NO_COUNTS: Counts = { expectedPods: 0, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0 };

/** Both kinds of percentage round up. Multiplying first keeps 28% of 25 at exactly 7. */
function podsIn(amount: number | string, total: number): number {
  return typeof amount === "number" ? amount : Math.ceil((Number.parseInt(amount, 10) * total) / 100);
}

/** Only an integer `minAvailable` counts pods. The other three forms go by the replicas of the pods' owners. */
export function goesByScale({ minAvailable, maxUnavailable }: Amounts): boolean {
  return maxUnavailable !== undefined || typeof minAvailable === "string";
}

/** One pod whose owner has no scale leaves the whole status at zero. */
export function cannotBeComputed(spec: Amounts, tally: Tally): boolean {
  return tally.withoutScale > 0 && goesByScale(spec);
}

export function countsOf(spec: Amounts, tally: Tally): Counts {
  if (cannotBeComputed(spec, tally)) return NO_COUNTS;
  const { minAvailable, maxUnavailable } = spec;
  const expectedPods = goesByScale(spec) ? tally.replicas : minAvailable === undefined ? 0 : tally.pods;
  const desiredHealthy =
    maxUnavailable === undefined
      ? podsIn(minAvailable ?? 0, expectedPods)
      : Math.max(0, expectedPods - podsIn(maxUnavailable, expectedPods));
  const disruptionsAllowed = expectedPods === 0 ? 0 : Math.max(0, tally.healthy - desiredHealthy);
  return { expectedPods, currentHealthy: tally.healthy, desiredHealthy, disruptionsAllowed };
}

export function statusOf({ spec, tally }: Budget): BudgetStatus {
  const counts = countsOf(spec, tally);
  const allows = counts.disruptionsAllowed > 0;
  const reason = allows ? "SufficientPods" : cannotBeComputed(spec, tally) ? "SyncFailed" : "InsufficientPods";
  return { ...counts, conditions: [{ type: "DisruptionAllowed", status: allows ? "True" : "False", reason }] };
}

/** A pod in the status's `disruptedPods` has been evicted already, though it is not yet terminating. */
export function countsAsHealthy(pod: Pod, budget: Budget): boolean {
  return pod.healthy && getKey(budget.stored.status?.disruptedPods, pod.name) === undefined;
}

/** Adds a pod that the budget selects to its counts. */
export function countPod(budget: Budget, pod: Pod): void {
  const { tally, podsPerScale } = budget;
  const scale = pod.owner?.scale;
  budget.pods.push(pod);
  tally.pods++;
  if (countsAsHealthy(pod, budget)) tally.healthy++;
  if (typeof scale === "string") tally.withoutScale++;
  else if (scale) {
    const others = podsPerScale.get(scale) ?? 0;
    if (others === 0) tally.replicas += scale.replicas;
    podsPerScale.set(scale, others + 1);
  }
}

/** The budget as it would be if it selected only these of its pods. */
export function withPods(budget: Budget, pods: readonly Pod[]): Budget {
  const tally = { pods: 0, healthy: 0, replicas: 0, withoutScale: 0 };
  const narrowed = { ...budget, pods: [], tally, podsPerScale: new Map() };
  for (const pod of pods) countPod(narrowed, pod);
  return narrowed;
}

/** Whether a valid budget allows no eviction even with all of `replicas` healthy; without it, however many there are. */
export function neverAllowsEviction(spec: Amounts, replicas: number = 2 ** 31): boolean {
  return countsOf(spec, { pods: replicas, healthy: replicas, replicas, withoutScale: 0 }).disruptionsAllowed === 0;
}
