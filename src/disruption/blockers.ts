import { groupBy } from "../api/group-by.js";
import { sourceOf } from "../manifest/source.js";
import type { Release } from "../releases/release.js";
import type { DrainAdmission } from "./admission.js";
import { type BudgetRun, letsAllGo } from "./budget-run.js";
import { causeOf } from "./causes.js";
import { guardsOf } from "./eviction.js";
import { budgetFix, type Demand, readinessFix, replicasFix } from "./fixes.js";
import { type Budget, idOf, type Pod } from "./model.js";
import type { Blocker } from "./report.js";
import type { StuckPod } from "./rounds.js";

type Explanation = Omit<Blocker, "pod">;

/** Explains the pods that drains leave behind. */
export class Blockers {
  /** Most nodes hold one healthy pod of a budget, and the reason why it stays is the same on each. */
  private readonly forLonePod = new Map<Budget, Explanation>();

  constructor(
    private readonly admission: DrainAdmission,
    private readonly release: Release,
  ) {}

  /** `pods` are all that the drain tried to evict. */
  of(stuck: readonly StuckPod[], pods: readonly Pod[]): Blocker[] {
    if (stuck.length === 0) return [];
    const drained = groupBy(
      pods.flatMap((pod) => pod.budgets.map((budget) => ({ budget, pod }))),
      ({ budget }) => budget,
    );
    const demandOn = (budget: Budget): Demand => ({
      budget,
      pods: drained.get(budget)?.map(({ pod }) => pod) ?? [],
      isReplaced: this.admission.isReplaced,
    });
    const explained = new Map<string, Explanation>();

    return stuck.map(({ pod, refusal, run }) => {
      if (refusal.policy) return denied(pod, refusal.message, refusal.policy);
      const guards = guardsOf(pod);
      const situation = `${pod.healthy} ${guards.map(idOf).join(" ")}`;
      const explanation =
        explained.get(situation) ??
        (run ? this.keptBy(run, pod, demandOn(run.budget)) : this.overlap(guards.map(demandOn)));
      explained.set(situation, explanation);
      const { code, budget, ...rest } = explanation;
      return { code, budget, pod: idOf(pod), ...rest };
    });
  }

  private keptBy(run: BudgetRun, pod: Pod, demand: Demand): Explanation {
    const { budget } = run;
    const isLone = demand.pods.length === 1 && pod.healthy && !budget.stored.status?.disruptedPods;
    const known = isLone && this.forLonePod.get(budget);
    if (known) return known;

    const cause = causeOf(run, pod.healthy, this.admission);
    const { text, change } = budgetFix(demand, this.release);
    const better = this.fixOutsideBudget(run, cause.code, demand);
    const fix = better ? `${better}, or ${text}` : text;
    const explanation = { budget: idOf(budget), ...cause, fix, changes: [change], source: sourceOf(budget.manifest) };
    if (isLone) this.forLonePod.set(budget, explanation);
    return explanation;
  }

  /** A way out that leaves the budget's protection as it is, if there is one. */
  private fixOutsideBudget({ budget, lost }: BudgetRun, code: Blocker["code"], demand: Demand): string | undefined {
    if (code === "budget-too-strict") return replicasFix(demand);
    if (code !== "pod-not-replaced") return readinessFix(demand);
    const refused = lost.find((pod) => this.admission.replacementRefusal(pod) !== undefined)?.owner;
    const wouldDo = refused && letsAllGo(budget, demand.pods, (pod) => pod.owner === refused || demand.isReplaced(pod));
    return wouldDo ? `change the pods of ${refused.kind} ${refused.name} so that they are admitted` : undefined;
  }

  /** The budget to keep is one that lets the pods go, and of those the narrowest. */
  private overlap(demands: readonly Demand[]): Explanation {
    const ranked = demands
      .map((demand) => ({ demand, works: letsAllGo(demand.budget, demand.pods, demand.isReplaced) }))
      .sort((a, b) => Number(b.works) - Number(a.works) || a.demand.budget.tally.pods - b.demand.budget.tally.pods);
    const [kept, ...dropped] = ranked as [(typeof ranked)[number], ...typeof ranked];
    const extra = dropped.map(({ demand }) => demand.budget);
    const names = (budgets: readonly Budget[]) => budgets.map(({ name }) => name).join(" and ");
    const further = kept.works ? undefined : budgetFix(kept.demand, this.release);
    const [blamed = kept.demand.budget] = extra;
    return {
      code: "budgets-overlap",
      budget: idOf(blamed),
      cause: `the budgets ${names(demands.map(({ budget }) => budget))} select the same pod, and the server evicts no pod that has more than one`,
      fix:
        `leave the pod to ${kept.demand.budget.name} alone: narrow the selector of ${names(extra)}, or delete ${extra.length > 1 ? "them" : "it"}` +
        (further ? `; and in ${kept.demand.budget.name}, ${further.text}` : ""),
      changes: [
        ...extra.map((budget) => ({ budget: idOf(budget), patch: null })),
        ...(further ? [further.change] : []),
      ],
      source: sourceOf(blamed.manifest),
    };
  }
}

function denied(pod: Pod, message: string, policy: NonNullable<StuckPod["refusal"]["policy"]>): Blocker {
  const fix = `exempt the pod from ${policy.name}, or delete the pod directly`;
  return { code: "eviction-denied", pod: idOf(pod), cause: message, fix, changes: [], source: policy.source };
}
