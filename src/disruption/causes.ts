// Why a budget keeps a pod, in plain words.
import { counted } from "../api/text.js";
import type { DrainAdmission } from "./admission.js";
import type { BudgetRun } from "./budget-run.js";
import { cannotBeComputed, countsAsHealthy, countsOf, goesByScale } from "./budget-status.js";
import { hasUnknownPolicy } from "./eviction.js";
import { type Budget, isFinished, type Pod, type Tally } from "./model.js";
import type { Blocker } from "./report.js";
import { firstFew } from "./wording.js";

export type Cause = Pick<Blocker, "code" | "cause">;

const nameOf = ({ name }: Pod): string => name;

function settingOf({ spec }: Budget): string {
  return spec.maxUnavailable === undefined
    ? `minAvailable: ${spec.minAvailable}`
    : `maxUnavailable: ${spec.maxUnavailable}`;
}

function arithmetic(budget: Budget, tally: Tally): string {
  const { expectedPods, desiredHealthy, currentHealthy } = countsOf(budget.spec, tally);
  const base = goesByScale(budget.spec) ? ` of ${counted(expectedPods, "replica")}` : "";
  const has = `${currentHealthy} ${currentHealthy === 1 ? "is" : "are"} healthy`;
  return `${settingOf(budget)}${base} needs ${counted(desiredHealthy, "healthy pod")} and ${has}`;
}

function whyNotComputable({ budget, tally }: BudgetRun): string | undefined {
  const { spec, pods } = budget;
  if (spec.minAvailable === undefined && spec.maxUnavailable === undefined) {
    return "it sets neither minAvailable nor maxUnavailable, so it allows no eviction";
  }
  const needs = `${settingOf(budget)} goes by the replicas of its pods' controllers`;
  const culprit = cannotBeComputed(spec, tally) && pods.find(({ owner }) => typeof owner?.scale === "string");
  if (culprit && culprit.owner) {
    const { kind, name, scale } = culprit.owner;
    return `${needs}, and ${kind} ${name}, which controls ${culprit.name}, ${scale}, so it allows no eviction`;
  }
  if (!goesByScale(spec) || tally.replicas > 0) return undefined;
  const reason = pods.some(({ owner }) => owner) ? "those come to 0" : "its pods have no controller";
  return `${needs}, and ${reason}, so it allows no eviction`;
}

/** Why a healthy pod that left did not come back. */
function whyLost(lost: readonly Pod[], admission: DrainAdmission): string {
  const refused = lost.find((pod) => !isFinished(pod.phase) && admission.replacementRefusal(pod) !== undefined);
  if (!refused) return `no controller replaces ${firstFew(lost, nameOf)}`;
  return `the replacement for ${refused.name} is refused: ${admission.replacementRefusal(refused)}`;
}

/** What the budget is short of, with every pod where it was before the drain. */
function shortfall(budget: Budget): string | undefined {
  const { pods, tally } = budget;
  const unhealthy = pods.filter((pod) => !countsAsHealthy(pod, budget) && !isFinished(pod.phase));
  if (unhealthy.length > 0) return `not healthy: ${firstFew(unhealthy, nameOf)}`;
  const missing = tally.replicas - tally.healthy;
  return missing > 0 ? `${counted(missing, "replica has", "replicas have")} no pod` : undefined;
}

/** Why the budget keeps the healthy pods that it does, or else the unready ones. */
export function causeOf(run: BudgetRun, healthy: boolean, admission: DrainAdmission): Cause {
  const { budget, tally, lost } = run;
  if (!healthy && hasUnknownPolicy(budget.spec)) {
    const policy = `unhealthyPodEvictionPolicy: ${budget.spec.unhealthyPodEvictionPolicy}`;
    return { code: "unready-pod-kept", cause: `the pod is not ready, and the unknown ${policy} keeps such pods` };
  }
  const notComputable = whyNotComputable(run);
  if (notComputable) return { code: "budget-not-computable", cause: notComputable };

  const sums = arithmetic(budget, tally);
  if (!healthy) {
    const condition = countsOf(budget.spec, tally).desiredHealthy > 0 ? "is met" : "has a healthy pod to spare";
    return {
      code: "unready-pod-kept",
      cause: `the pod is not ready, and may go only while the budget ${condition}: ${sums}`,
    };
  }
  const none = `${sums}, so none may go`;
  if (lost.length > 0) return { code: "pod-not-replaced", cause: `${none}; ${whyLost(lost, admission)}` };
  const wouldDo =
    countsOf(budget.spec, { ...tally, healthy: Math.max(tally.replicas, tally.pods) }).disruptionsAllowed > 0;
  const short = wouldDo && shortfall(budget);
  return short ? { code: "pods-unready", cause: `${none}; ${short}` } : { code: "budget-too-strict", cause: none };
}
