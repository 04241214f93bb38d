import { note } from "../../api/notes/catalogue.js";
import type { Review } from "../plugin.js";
import type { Account, Holding } from "./account.js";
import { excess } from "./amounts.js";

/** An estimate can only be too low. So a refusal stands, and so does a request that takes no more than it had. */
export function noteEstimates(review: Review, accounts: readonly Account[], before: Holding, after: Holding): void {
  if (review.cluster.complete) return;
  for (const account of accounts) {
    if (!account.isEstimated || excess(account.usageOf(after), account.usageOf(before)).size === 0) continue;
    const message = `ResourceQuota "${account.name}" in namespace "${review.namespace}" has no status, so only the objects at hand were counted. Supply the quota as the cluster has it with -p, or pass --complete if the namespace holds nothing else.`;
    review.note(note("quota-usage-assumed", message));
  }
}
