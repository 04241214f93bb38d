import { countsAsHealthy } from "./budget-status.js";
import { budgetAllows, skipsBudgets } from "./eviction.js";
import { type Budget, isFinished, isSound, type Pod, type Scale, type Tally } from "./model.js";

/** What becomes of a pod that leaves. */
export interface Prospects {
  /** A controller makes a new pod for it, and that pod is admitted. */
  isReplaced(pod: Pod): boolean;
  /** The new pod finds a node, and becomes ready. */
  comesBack(pod: Pod): boolean;
}

/** One budget in the course of one drain. The budget itself is left as it is, for the next drain. */
export class BudgetRun {
  readonly budget: Budget;
  readonly tally: Tally;
  /** For each pod that has left or changed: whether it, or what took its place, is healthy now. */
  private readonly health = new Map<Pod, boolean>();
  private leaving: Pod[] = [];
  /** The pods that were refused, in name order. Those before `next` have left since. */
  private waiting?: Record<"healthy" | "unready", { pods: Pod[]; next: number }>;
  private gonePerScale?: Map<Scale, number>;

  constructor(budget: Budget) {
    this.budget = budget;
    this.tally = { ...budget.tally };
  }

  /** Evicts the pod if the budget lets it go. If not, the pod is tried again in later rounds. */
  request(pod: Pod): boolean {
    if (this.evictIfAllowed(pod)) return true;
    this.waiting ??= { healthy: { pods: [], next: 0 }, unready: { pods: [], next: 0 } };
    this.waiting[pod.healthy ? "healthy" : "unready"].pods.push(pod);
    return false;
  }

  /** Takes note of an eviction, as the controller's recount does. */
  evict(pod: Pod): void {
    this.setHealthy(pod, false);
    if (pod.vanishes) this.count(pod, -1);
    this.leaving.push(pod);
  }

  setHealthy(pod: Pod, healthy: boolean): void {
    this.tally.healthy += Number(healthy) - Number(this.health.get(pod) ?? countsAsHealthy(pod, this.budget));
    this.health.set(pod, healthy);
  }

  /** Sound pods that left, and have not come back. */
  lost(): Pod[] {
    return [...this.health].flatMap(([pod, healthy]) => (isSound(pod) && !healthy ? pod : []));
  }

  /** Lets the evicted pods be replaced, then tries those that wait. Returns the ones that leave. */
  nextRound(prospects: Prospects): Pod[] {
    if (this.waiting === undefined) return [];
    const { healthy, unready } = this.waiting;
    if (healthy.next === healthy.pods.length && unready.next === unready.pods.length) return [];
    for (const pod of this.leaving) this.replace(pod, prospects);
    this.leaving = [];

    // Once a pod is refused, so is every later one of its sort. Stopping there keeps a long drain linear.
    const open = new Set([healthy, unready]);
    while (open.size > 0) {
      const [first, second] = [healthy.pods[healthy.next], unready.pods[unready.next]];
      const healthyFirst = open.has(healthy) && !(open.has(unready) && first && second && second.name < first.name);
      const [queue, pod] = healthyFirst ? [healthy, first] : [unready, second];
      if (pod && this.evictIfAllowed(pod)) queue.next++;
      else open.delete(queue);
    }
    return this.leaving;
  }

  /** The pods that have yet to leave. */
  remaining(): Pod[] {
    return this.waiting ? Object.values(this.waiting).flatMap(({ pods, next }) => pods.slice(next)) : [];
  }

  private evictIfAllowed(pod: Pod): boolean {
    const allowed = skipsBudgets(pod) || budgetAllows(this.budget.spec, this.tally, pod);
    if (allowed) this.evict(pod);
    return allowed;
  }

  /** A replacement has the same labels and owner. */
  private replace(pod: Pod, prospects: Prospects): void {
    const replaced = !isFinished(pod.phase) && prospects.isReplaced(pod);
    if (replaced === pod.vanishes) this.count(pod, replaced ? 1 : -1);
    if (replaced && prospects.comesBack(pod)) this.setHealthy(pod, true);
  }

  /** An owner's replicas count for as long as one of its pods does. */
  private count(pod: Pod, change: 1 | -1): void {
    const scale = pod.owner?.scale;
    this.tally.pods += change;
    if (typeof scale === "string") this.tally.withoutScale += change;
    else if (scale) {
      this.gonePerScale ??= new Map();
      const before = this.gonePerScale.get(scale) ?? 0;
      const after = before - change;
      this.gonePerScale.set(scale, after);
      if (Math.max(before, after) === this.budget.podsPerScale.get(scale))
        this.tally.replicas += change * scale.replicas;
    }
  }
}

/** Whether all of `pods` would leave in the end, if this were their only budget. */
export function letsAllGo(budget: Budget, pods: readonly Pod[], prospects: Prospects): boolean {
  const run = new BudgetRun(budget);
  for (const pod of pods) run.request(pod);
  while (run.nextRound(prospects).length > 0);
  return run.remaining().length === 0;
}
