import { remembered } from "../api/memo.js";
import type { Resident } from "../scheduling/model.js";
import { BudgetRun, type Prospects } from "./budget-run.js";
import { countsOf } from "./budget-status.js";
import { type EvictionRefusal, guardsOf, UNDER_SEVERAL_BUDGETS, VIOLATES_BUDGET } from "./eviction.js";
import { type Budget, compareNamed, type Pod } from "./model.js";
import { podOf, type Relocation } from "./placement/relocation.js";

/** What decides a drain. Trying a fix changes some of it. */
export interface Rules extends Prospects {
  budgetsOf(pod: Pod): readonly Budget[];
  evictionRefusal(pod: Pod): EvictionRefusal | undefined;
  /** It stays terminating for ever once it is evicted. */
  isHeld(pod: Pod): boolean;
}

/** A pod that never leaves. `run` is there if its one budget keeps it. With no `refusal`, it was evicted and is held. */
export interface StuckPod {
  readonly pod: Pod;
  readonly refusal?: EvictionRefusal;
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
export function runRounds(pods: readonly Pod[], rules: Rules, relocation?: Relocation): Rounds {
  const runs = new Map<Budget, BudgetRun>();
  const runOf = (budget: Budget): BudgetRun => remembered(runs, budget, (each) => new BudgetRun(each));
  const stuck: StuckPod[] = [];

  function evict(pod: Pod): EvictionRefusal | undefined {
    const budgets = rules.budgetsOf(pod);
    const guards = guardsOf(pod, budgets);
    const refusal = rules.evictionRefusal(pod) ?? (guards.length > 1 ? UNDER_SEVERAL_BUDGETS : undefined);
    if (refusal) stuck.push({ pod, refusal });
    else if (guards[0]) return runOf(guards[0]).request(pod) ? undefined : VIOLATES_BUDGET;
    else for (const budget of budgets) runOf(budget).evict(pod);
    return refusal;
  }

  function overBudget(residents: readonly Resident[]): Set<Resident> {
    const allowances = new Map<Budget, number>();
    const exceeds = (budget: Budget): boolean => {
      const allowed =
        allowances.get(budget) ?? countsOf(budget.spec, (runs.get(budget) ?? budget).tally).disruptionsAllowed;
      allowances.set(budget, allowed - 1);
      return allowed < 1;
    };
    return new Set(residents.filter((resident) => rules.budgetsOf(podOf(resident)).filter(exceeds).length > 0));
  }

  /** Lets the cluster deal with the evicted pods. Returns the runs that this may have done something to. */
  function settle(evicted: readonly Pod[]): Set<BudgetRun> {
    const affected = new Set<BudgetRun>();
    for (const pod of evicted) for (const budget of rules.budgetsOf(pod)) affected.add(runOf(budget));
    for (const pod of relocation?.settle(evicted, { overBudget }) ?? []) {
      for (const budget of rules.budgetsOf(pod)) {
        const run = runOf(budget);
        run.setHealthy(pod, rules.comesBack(pod));
        affected.add(run);
      }
    }
    return affected;
  }

  settle([]);
  const refusals = pods.map(evict);
  const timeline: Pod[][] = [];
  let evicted = pods.filter((_, i) => refusals[i] === undefined);
  while (evicted.length > 0) {
    timeline.push(evicted.filter((pod) => !rules.isHeld(pod)));
    for (const pod of evicted) if (rules.isHeld(pod)) stuck.push({ pod });
    evicted = [...settle(evicted)].flatMap((run) => run.nextRound(rules)).sort(compareNamed);
  }
  for (const run of runs.values())
    for (const pod of run.remaining()) stuck.push({ pod, refusal: VIOLATES_BUDGET, run });
  if (stuck.length > 0 && timeline.at(-1)?.length !== 0) timeline.push([]);
  return { refusals, timeline, stuck: stuck.sort((left, right) => compareNamed(left.pod, right.pod)) };
}
