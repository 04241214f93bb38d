// Whether all the replicas of a workload fit, and whether it can roll.
import { equalJson, type Json } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import { podTemplateOf } from "../../api/pod.js";
import { forbidden, type Refusal } from "../../api/refusal.js";
import { counted } from "../../api/text.js";
import type { Review } from "../plugin.js";
import { refuse } from "../plugins/request.js";
import type { Account, Holding } from "./account.js";
import { plus } from "./amounts.js";
import type { Charge } from "./charge.js";
import { noteEstimates } from "./estimate.js";
import { claimsOf, isJob, replicasOf, rolloutOf } from "./workloads.js";

const CLAIMS = { group: "", resource: "persistentvolumeclaims" };

/** The replicas that a workload has, and those that it is to have. */
interface Change {
  readonly accounts: readonly Account[];
  readonly before: Holding;
  /** A replica's claims, and then its Pod. */
  readonly each: readonly Charge[];
}

/** Why one more replica cannot start beside so many new and old ones, and which of its parts is refused. */
function obstacle(
  { accounts, before, each }: Change,
  fresh: number,
  old: number,
): [detail: string, part: number] | undefined {
  for (const [part, charge] of each.entries()) {
    for (const account of accounts) {
      const others = plus(account.usedWith({ each, times: fresh }, before), account.usageOf({ ...before, times: old }));
      const used = plus(others, account.usageOf({ each: each.slice(0, part), times: 1 }));
      const shortage = account.shortage(account.usageOf({ each: [charge], times: 1 }), used);
      if (shortage) return [shortage, part];
    }
  }
  return undefined;
}

/** By halving, since there may be any number of them. */
function mostThatFit(change: Change, running: number, wanted: number): number {
  let [fitting, tooMany] = [Math.min(running, wanted), wanted + 1];
  while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (obstacle(change, middle - 1, 0)) tooMany = middle;
    else fitting = middle;
  }
  return fitting;
}

function noteSurge(review: Review, workload: KubeObject, change: Change): void {
  const { surge = 0, unavailable = 0 } = rolloutOf(workload) ?? {};
  const wanted = replicasOf(workload);
  const old = Math.min(change.before.times, wanted);
  if (surge === 0 || old === 0) return;
  /** The most is used either as the first new Pods start, or as the last old ones end. */
  const shortageAt = (extra: number) =>
    obstacle(change, Math.min(wanted + extra - old, wanted) - 1, old) ??
    obstacle(change, wanted - 1, Math.min(extra, old));
  const [shortage] = shortageAt(surge) ?? [];
  if (!shortage) return;
  const outcome =
    unavailable === 0 && shortageAt(1)
      ? "No old Pod may stop first, so the rollout would never finish. Raise the quota, or set maxUnavailable to 1 or more"
      : "The rollout would be slower. Raise the quota, or lower maxSurge";
  const subject = `The rolling update of ${workload.kind} "${workload.metadata.name}" adds up to ${counted(surge, "Pod")}`;
  review.note(note("quota-surge", `${subject}, for which there is no room (${shortage}). ${outcome}.`));
}

/** `pod` is the charge of the review's Pod, which stands for all of the workload's. */
export function admitReplicas(review: Review, accounts: readonly Account[], pod: Charge): Refusal | undefined {
  const { billing } = review;
  const { ledger, workload } = billing;
  if (!workload) return undefined;
  const { object, stored, isAdmitted } = workload;
  ledger.reach(object);
  const before = ledger.held(object, "replicas", stored);
  const change: Change = { accounts, before, each: [...ledger.census.claimsOf(object), pod] };
  const earlier = stored ?? ledger.census.namesakeOf(object);
  const rolls = earlier !== undefined && !equalJson(podTemplateOf(earlier) as Json, podTemplateOf(object) as Json);
  // A Job's Pods are made once.
  const wanted = isJob(object) && earlier?.kind === "Job" ? 0 : replicasOf(object);
  const fitting = mostThatFit(change, rolls ? 0 : before.times, wanted);
  const [detail, part = 0] = (fitting < wanted && obstacle(change, fitting, 0)) || [];
  const isShort = detail !== undefined && !(isJob(object) && fitting > 0);
  if (!isShort) noteEstimates(review, accounts, before, { each: change.each, times: fitting });
  if (rolls && detail === undefined) noteSurge(review, object, change);
  if (billing.as === "change" && isAdmitted && !review.refused && !isJob(object))
    ledger.replace(object, "replicas", before, { each: change.each, times: fitting });
  if (detail === undefined) return undefined;

  const share = `${fitting === 0 ? "none" : `only ${fitting}`} of ${counted(wanted, "Pod")}`;
  if (!isShort) {
    review.note(
      note("quota-surge", `${object.kind} "${object.metadata.name}" can run ${share} at a time (${detail}).`),
    );
    return undefined;
  }
  const claim = claimsOf(object, fitting)[part];
  const refusal = claim ? forbidden(CLAIMS, claim.metadata?.name ?? "", detail) : refuse(review, detail);
  if (wanted > 1)
    review.report({ action: "deny", plugin: "ResourceQuota", message: `${share} can start: ${refusal.message}` });
  return refusal;
}
