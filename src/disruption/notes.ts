// What a drain has to say besides its verdict.
import type { PodDisruptionBudgetStatus } from "../api/generated/policy.js";
import { groupBy } from "../api/group-by.js";
import { formatSelector, isEmptySelector } from "../api/label-selector.js";
import type { Note } from "../api/result.js";
import { counted } from "../api/text.js";
import { sourceOf } from "../manifest/source.js";
import type { DrainAdmission } from "./admission.js";
import { cannotBeComputed, countsOf, goesByScale } from "./budget-status.js";
import { hasUnknownPolicy } from "./eviction.js";
import { type Budget, idOf, isFinished, type Pod } from "./model.js";
import { firstFew } from "./wording.js";

type Remark = Omit<Note, "source"> | undefined;

export const CAPACITY_NOTE: Note = {
  code: "capacity-not-modelled",
  message: "Scheduling is not modelled: every replacement pod is taken to find room on another node.",
  unchecked: false,
};

export function assumedPodsNote(node: string): Note {
  const message = `No Pod in the input is on a node, so each workload runs its declared replicas, all ready, on ${node}.`;
  return { code: "pods-assumed", message, unchecked: false };
}

function selectsNothing(budget: Budget): Remark {
  if (budget.pods.length > 0) return undefined;
  const { selector } = budget.stored.spec;
  const reason =
    selector === undefined
      ? "it has no selector"
      : isEmptySelector(selector) && budget.stored.apiVersion === "policy/v1beta1"
        ? "an empty selector picks nothing in policy/v1beta1"
        : `no pod in ${budget.namespace} matches "${formatSelector(selector)}". Correct the selector, or supply the workload`;
  return {
    code: "budget-selects-nothing",
    message: `Budget ${idOf(budget)} selects nothing: ${reason}.`,
    unchecked: true,
  };
}

function lacksOwner(budget: Budget): Remark {
  const lacks = goesByScale(budget.spec) && budget.pods.find(({ owner }) => owner?.lacks)?.owner?.lacks;
  if (!lacks) return undefined;
  const message = `Budget ${idOf(budget)} goes by replicas, and the input lacks ${lacks}. Supply it, or pass --complete if it does not exist.`;
  return { code: "owner-missing", message, unchecked: true };
}

function isIgnored(budget: Budget): Remark {
  if (budget.guards || budget.pods.length === 0) return undefined;
  const message = `Budget ${idOf(budget)} protects nothing: on this release evictions pass over an empty selector.`;
  return { code: "budget-ignored", message, unchecked: false };
}

function unknownPolicy(budget: Budget): Remark {
  if (!hasUnknownPolicy(budget.spec)) return undefined;
  const message = `Budget ${idOf(budget)} has the unknown unhealthyPodEvictionPolicy "${budget.spec.unhealthyPodEvictionPolicy}", so it is taken to keep every unready pod. The known ones are IfHealthyBudget and AlwaysAllow.`;
  return { code: "unknown-eviction-policy", message, unchecked: true };
}

/** The status that a snapshot's budget came with. One that no controller ever wrote does not count. */
function reportedStatus({ manifest, stored }: Budget): PodDisruptionBudgetStatus | undefined {
  return manifest.status == null ? undefined : stored.status;
}

function isStale(budget: Budget): Remark {
  const status = reportedStatus(budget);
  const [generation, observed] = [budget.manifest.metadata?.generation ?? 0, status?.observedGeneration ?? 0];
  // A controller that cannot compute a status leaves the generation behind for good.
  if (!status || observed >= generation || cannotBeComputed(budget.spec, budget.tally)) return undefined;
  const message = `The status of budget ${idOf(budget)} is stale: its observedGeneration is ${observed} and its generation ${generation}. The server refuses its evictions until the controller catches up.`;
  return { code: "status-stale", message, unchecked: false };
}

function disagrees(budget: Budget): Remark {
  const status = reportedStatus(budget);
  if (!status) return undefined;
  const counts = countsOf(budget.spec, budget.tally);
  // When the controller fails, it zeroes this one count and leaves the others as they were.
  const fields = cannotBeComputed(budget.spec, budget.tally) ? ["disruptionsAllowed"] : Object.keys(counts);
  const differences = (fields as (keyof typeof counts)[])
    .filter((field) => status[field] !== counts[field])
    .map((field) => `${field} ${status[field]} against ${counts[field]}`);
  if (differences.length === 0) return undefined;
  const message = `The status of budget ${idOf(budget)} disagrees with the one computed from the input (${differences.join(", ")}). Pods or their owners may be missing from the snapshot.`;
  return { code: "status-disagrees", message, unchecked: true };
}

export function budgetNotes(budget: Budget, isSnapshot: boolean): Note[] {
  const ofStatus = isSnapshot ? (isStale(budget) ?? disagrees(budget)) : undefined;
  return [selectsNothing(budget), lacksOwner(budget), isIgnored(budget), unknownPolicy(budget), ofStatus]
    .filter((remark) => remark !== undefined)
    .map((remark) => ({ ...remark, source: sourceOf(budget.manifest) }));
}

const needsFlag = (flag: string, what: string) => (pods: string) => `kubectl drain needs ${flag} for ${what}: ${pods}.`;

const POD_NOTES: readonly {
  code: string;
  applies(pod: Pod): boolean;
  message(pods: string): string;
  unchecked?: true;
}[] = [
  {
    code: "needs-force",
    applies: (pod) => !pod.owner && !pod.mirror && !isFinished(pod.phase),
    message: needsFlag("--force", "pods that have no controller, and nothing will replace them"),
  },
  {
    code: "needs-delete-emptydir-data",
    applies: (pod) => pod.hasEmptyDir && !pod.mirror && pod.owner?.kind !== "DaemonSet" && !isFinished(pod.phase),
    message: needsFlag("--delete-emptydir-data", "pods that have an emptyDir volume"),
  },
  {
    code: "needs-ignore-daemonsets",
    applies: (pod) => pod.owner?.kind === "DaemonSet" && !isFinished(pod.phase),
    message: needsFlag("--ignore-daemonsets", "the pods of DaemonSets, which stay"),
  },
  {
    code: "pod-without-status",
    applies: (pod) => pod.phase === undefined,
    message: (pods) =>
      `A pod with no status.phase counts as Pending, which no budget protects: ${pods}. A pod with a nodeName makes the input a snapshot, so supply the status that kubectl get prints.`,
    unchecked: true,
  },
];

/** `pods` are all those on the drained nodes. */
export function podNotes(pods: readonly Pod[]): Note[] {
  return POD_NOTES.flatMap(({ code, applies, message, unchecked = false }) => {
    const found = pods.filter(applies);
    return found[0]
      ? { code, message: message(firstFew(found, idOf)), unchecked, source: sourceOf(found[0].manifest) }
      : [];
  });
}

/** A drain can finish and still leave a workload without its pods. */
export function refusedReplacementNotes(evicted: readonly Pod[], admission: DrainAdmission): Note[] {
  const awaited = evicted.filter((pod) => pod.owner && !isFinished(pod.phase));
  return [...groupBy(awaited, ({ owner }) => owner)].flatMap(([owner, pods]) => {
    const [pod] = pods;
    const refusal = pod && admission.hasRulesForPodsIn(pod.namespace) && admission.replacementRefusal(pod);
    if (!owner || !refusal) return [];
    const message = `${owner.kind} ${pod.namespace}/${owner.name} loses ${counted(pods.length, "pod")} for good, since a replacement is refused: ${refusal}`;
    return {
      code: "replacement-refused",
      message,
      unchecked: false,
      source: sourceOf((owner.written ?? pod).manifest),
    };
  });
}
