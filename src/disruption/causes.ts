// Why a budget keeps a pod, in plain words.
import { counted, firstFew } from "../api/text.js";
import type { DrainAdmission } from "./admission.js";
import type { BudgetRun } from "./budget-run.js";
import { cannotBeComputed, countsAsHealthy, countsOf, goesByScale } from "./budget-status.js";
import { hasUnknownPolicy } from "./eviction.js";
import { type Budget, isFinished, type Pod, type Tally } from "./model.js";
import { needsItsName } from "./placement/controllers.js";
import type { Blocker } from "./report.js";
import type { Outcome } from "./simulation.js";

export type Cause = Pick<Blocker, "code" | "cause">;

/** What is known of how a drain went. */
export interface Evidence {
  readonly admission: DrainAdmission;
  readonly outcome: Outcome;
  /** The scheduler's, for each pod whose replacement is pending. */
  readonly messages: ReadonlyMap<Pod, string>;
}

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

/** The pods that left and did not come back, from the scheduler's refusal to the budget's. */
function whyPending(lost: readonly Pod[], { messages, outcome }: Evidence): string | undefined {
  const waiting = lost.filter((pod) => messages.has(pod));
  const [first] = waiting;
  if (first === undefined) return undefined;
  const preemptor = outcome.relocation?.newcomers.get(first)?.preemptedBy;
  const how = preemptor && first.node !== preemptor.node ? `preempted for ${preemptor.name}` : "evicted";
  const subject =
    waiting.length === 1 ? `is ${how}, and its replacement stays` : `are ${how}, and their replacements stay`;
  return `${firstFew(waiting, nameOf)} ${subject} pending (${messages.get(first)})`;
}

/** Why else a healthy pod that left did not come back. */
function whyLost(lost: readonly Pod[], { admission, outcome }: Evidence): string {
  const refused = lost.find((pod) => !isFinished(pod.phase) && admission.replacementRefusal(pod) !== undefined);
  if (refused) return `the replacement for ${refused.name} is refused: ${admission.replacementRefusal(refused)}`;
  const held = lost.find((pod) => pod.heldBy && needsItsName(pod));
  if (held) return `${held.name} never finishes terminating, so its StatefulSet cannot make it anew`;
  const queued = lost.find((pod) => outcome.relocation?.newcomers.get(pod)?.state === "queued");
  if (queued) return `its StatefulSet makes ${queued.name} anew only once the pods before it are ready`;
  const stranded = lost.find((pod) => outcome.relocation?.newcomers.get(pod)?.state === "placed");
  if (stranded) return `the replacement for ${stranded.name} goes to a node that is not ready`;
  return `no controller replaces ${firstFew(lost, nameOf)}`;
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
export function causeOf(run: BudgetRun, healthy: boolean, evidence: Evidence): Cause {
  const { budget, tally } = run;
  if (!healthy && hasUnknownPolicy(budget.spec)) {
    const policy = `unhealthyPodEvictionPolicy: ${budget.spec.unhealthyPodEvictionPolicy}`;
    return { code: "unready-pod-kept", cause: `the pod is not ready, and the unknown ${policy} keeps such pods` };
  }
  const notComputable = whyNotComputable(run);
  if (notComputable) return { code: "budget-not-computable", cause: notComputable };

  const sums = arithmetic(budget, tally);
  const lost = run.lost();
  const pending = whyPending(lost, evidence);
  if (pending) return { code: "replacement-pending", cause: `${pending}; so ${sums}, and none may go` };
  if (!healthy) {
    const condition = countsOf(budget.spec, tally).desiredHealthy > 0 ? "is met" : "has a healthy pod to spare";
    return {
      code: "unready-pod-kept",
      cause: `the pod is not ready, and may go only while the budget ${condition}: ${sums}`,
    };
  }
  const none = `${sums}, so none may go`;
  if (lost.length > 0) return { code: "pod-not-replaced", cause: `${none}; ${whyLost(lost, evidence)}` };
  const wouldDo =
    countsOf(budget.spec, { ...tally, healthy: Math.max(tally.replicas, tally.pods) }).disruptionsAllowed > 0;
  const short = wouldDo && shortfall(budget);
  return short ? { code: "pods-unready", cause: `${none}; ${short}` } : { code: "budget-too-strict", cause: none };
}
