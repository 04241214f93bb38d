import { BudgetRun, type IsReplaced } from "./budget-run.js";
import { type EvictionRefusal, guardsOf, UNDER_SEVERAL_BUDGETS, VIOLATES_BUDGET } from "./eviction.js";
import { type Budget, compareNamed, type Pod } from "./model.js";

/** What admission has to say in a drain. */
export interface Admission {
  readonly isReplaced: IsReplaced;
  readonly evictionRefusal: (pod: Pod) => EvictionRefusal | undefined;
}

/** A pod that never leaves. `run` is there if its one budget is what keeps it. */
export interface StuckPod {
  readonly pod: Pod;
  readonly refusal: EvictionRefusal;
  readonly run?: BudgetRun;
}

export interface Rounds {
  /** The answer to each pod's first eviction, in the order of the pods. */
  readonly refusals: (EvictionRefusal | undefined)[];
  /** The pods that leave in each round. */
  readonly timeline: Pod[][];
  readonly stuck: StuckPod[];
}

/** Evicts `pods` in order, round after round, until all have left or a round frees none. */
export function runRounds(pods: readonly Pod[], admission: Admission): Rounds {
  const runs = new Map<Budget, BudgetRun>();
  const stuck: StuckPod[] = [];

  function runOf(budget: Budget): BudgetRun {
    let run = runs.get(budget);
    if (run === undefined) runs.set(budget, (run = new BudgetRun(budget)));
    return run;
  }

  function evict(pod: Pod): EvictionRefusal | undefined {
    const guards = guardsOf(pod);
    const refusal = admission.evictionRefusal(pod) ?? (guards.length > 1 ? UNDER_SEVERAL_BUDGETS : undefined);
    if (refusal) stuck.push({ pod, refusal });
    else if (guards[0]) return runOf(guards[0]).request(pod) ? undefined : VIOLATES_BUDGET;
    else for (const budget of pod.budgets) runOf(budget).evict(pod);
    return refusal;
  }

  const refusals = pods.map(evict);
  const timeline = pods.length > 0 ? [pods.filter((_, i) => refusals[i] === undefined)] : [];

  // A pod that waits has exactly one budget, so from here on no budget affects another.
  for (const run of runs.values()) {
    for (let round = 1, left = run.nextRound(admission.isReplaced); left.length > 0; round++) {
      const all = (timeline[round] ??= []);
      for (const pod of left) all.push(pod);
      left = run.nextRound(admission.isReplaced);
    }
    for (const pod of run.remaining()) stuck.push({ pod, refusal: VIOLATES_BUDGET, run });
  }
  for (const left of timeline.slice(1)) left.sort(compareNamed);
  if (stuck.length > 0 && timeline.at(-1)?.length) timeline.push([]);
  return { refusals, timeline, stuck: stuck.sort((left, right) => compareNamed(left.pod, right.pod)) };
}
