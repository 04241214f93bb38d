// What a drain asks of one budget, and whether the budget would grant it.
import { remembered } from "../../api/memo.js";
import { letsAllGo, type Prospects } from "../budget-run.js";
import { withPods } from "../budget-status.js";
import type { Budget, Pod } from "../model.js";

export interface Claim {
  readonly budget: Budget;
  /** The pods that the drain takes from it. */
  readonly pods: readonly Pod[];
  readonly prospects: Prospects;
}

const isOfJob = ({ owner }: Pod): boolean => owner?.kind === "Job" || owner?.kind === "CronJob";

const afterJobs = new WeakMap<Budget, Budget | null>();

/** The budget once the Jobs are done whose pods it selects beside others. Undefined if it has no such mix. */
export function withoutJobs(budget: Budget): Budget | undefined {
  const narrow = () => {
    const lasting = budget.pods.filter((pod) => !isOfJob(pod));
    return lasting.length > 0 && lasting.length < budget.pods.length ? withPods(budget, lasting) : null;
  };
  return remembered(afterJobs, budget, narrow) ?? undefined;
}

/** A fix has to work now, and still work when the Jobs among the budget's pods are done. */
export function worksWith({ budget, pods, prospects }: Claim, change: (budget: Budget) => Budget): boolean {
  if (!letsAllGo(change(budget), pods, prospects)) return false;
  const later = withoutJobs(budget);
  return (
    !later ||
    letsAllGo(
      change(later),
      pods.filter((pod) => !isOfJob(pod)),
      prospects,
    )
  );
}
