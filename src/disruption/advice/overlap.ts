// The server evicts no pod that several budgets select. All but one must let go of it.
import { remembered } from "../../api/memo.js";
import { counted } from "../../api/text.js";
import { sourceOf } from "../../manifest/source.js";
import type { Release } from "../../releases/release.js";
import { type Budget, idOf } from "../model.js";
import { budgetFix, deletionOf } from "./budget-fix.js";
import type { Claim } from "./claim.js";
import type { Explanation } from "./explanation.js";

const soleCharges = new WeakMap<Budget, number>();

/** How many pods have no other budget. */
function podsOnlyUnder(budget: Budget): number {
  return remembered(soleCharges, budget, ({ pods }) => pods.filter(({ budgets }) => budgets.length === 1).length);
}

const namesOf = (budgets: readonly Budget[]): string => budgets.map(({ name }) => name).join(" and ");

/** The budget to keep is one that lets the pods go, and of those the narrowest. */
export function overlap(claims: readonly Claim[], isGranted: (claim: Claim) => boolean, release: Release): Explanation {
  const ranked = [...claims].sort((left, right) => left.budget.tally.pods - right.budget.tally.pods);
  const granted = ranked.find(isGranted);
  const kept = granted ?? (ranked[0] as Claim);
  const extra = ranked.filter((claim) => claim !== kept).map(({ budget }) => budget);
  const further = granted ? undefined : budgetFix(kept, release);
  const [blamed = kept.budget] = extra;
  const exposed = extra.reduce((sum, budget) => sum + podsOnlyUnder(budget), 0);
  return {
    code: "budgets-overlap",
    budget: idOf(blamed),
    cause: `the budgets ${namesOf(claims.map(({ budget }) => budget))} select the same pod, and the server evicts no pod that has more than one`,
    fix:
      `leave the pod to ${kept.budget.name} alone: narrow the selector of ${namesOf(extra)}, or delete ${extra.length > 1 ? "them" : "it"}` +
      (exposed > 0 ? ` (deleting removes all protection from ${counted(exposed, "other pod")})` : "") +
      (further ? `; and in ${kept.budget.name}, ${further.text}` : ""),
    edits: [...extra.map(deletionOf), ...(further ? [further] : [])],
    source: sourceOf(blamed.manifest),
  };
}
