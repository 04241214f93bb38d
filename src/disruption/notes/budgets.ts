// What a drain has to say of the budgets, besides its verdict.
import type { PodDisruptionBudgetStatus } from "../../api/generated/policy.js";
import { formatSelector, isEmptySelector } from "../../api/label-selector.js";
import { note } from "../../api/notes/catalogue.js";
import type { Note } from "../../api/result.js";
import { sourceOf } from "../../manifest/source.js";
import { cannotBeComputed, countsOf, goesByScale } from "../budget-status.js";
import { hasUnknownPolicy } from "../eviction.js";
import { type Budget, idOf } from "../model.js";

type Remark = Omit<Note, "source"> | undefined;

function selectsNothing(budget: Budget): Remark {
  if (budget.pods.length > 0) return undefined;
  const { selector } = budget.stored.spec;
  const reason =
    selector === undefined
      ? "it has no selector"
      : isEmptySelector(selector) && budget.stored.apiVersion === "policy/v1beta1"
        ? "an empty selector picks nothing in policy/v1beta1"
        : `no pod in ${budget.namespace} matches "${formatSelector(selector)}". Correct the selector, or supply the workload`;
  return note("budget-selects-nothing", `Budget ${idOf(budget)} selects nothing: ${reason}.`);
}

function lacksOwner(budget: Budget): Remark {
  const lacks = goesByScale(budget.spec) && budget.pods.find(({ owner }) => owner?.lacks)?.owner?.lacks;
  if (!lacks) return undefined;
  const message = `Budget ${idOf(budget)} goes by replicas, and the input lacks ${lacks}. Supply it, or pass --complete if it does not exist.`;
  return note("owner-missing", message);
}

function isIgnored(budget: Budget): Remark {
  if (budget.guards || budget.pods.length === 0) return undefined;
  const message = `Budget ${idOf(budget)} protects nothing: on this release evictions pass over an empty selector.`;
  return note("budget-ignored", message);
}

function unknownPolicy(budget: Budget): Remark {
  if (!hasUnknownPolicy(budget.spec)) return undefined;
  const message = `Budget ${idOf(budget)} has the unknown unhealthyPodEvictionPolicy "${budget.spec.unhealthyPodEvictionPolicy}", so it is taken to keep every unready pod. The known ones are IfHealthyBudget and AlwaysAllow.`;
  return note("unknown-eviction-policy", message);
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
  return note("status-stale", message);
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
  return note("status-disagrees", message);
}

export function budgetNotes(budget: Budget, isSnapshot: boolean): Note[] {
  const ofStatus = isSnapshot ? (isStale(budget) ?? disagrees(budget)) : undefined;
  return [selectsNothing(budget), lacksOwner(budget), isIgnored(budget), unknownPolicy(budget), ofStatus]
    .filter((remark) => remark !== undefined)
    .map((remark) => ({ ...remark, source: sourceOf(budget.manifest) }));
}
