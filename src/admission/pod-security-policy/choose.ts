import type { Pod } from "../../api/generated/built-in.js";
import type { PodSecurityPolicy } from "../../api/generated/policy.js";
import { equalJson, valueAt } from "../../api/json.js";
import type { Review } from "../plugin.js";
import { applyPolicy, isUsable, type Outcome } from "./apply-policy.js";
import { mayUse } from "./permission.js";

export interface Choice {
  readonly chosen?: Outcome;
  /** How many policies the server could make sense of, whoever may use them. */
  readonly considered: number;
  /** If none was chosen: the policies that the request may use, by name, where the server's order is random. */
  readonly refusing: readonly Outcome[];
}

/** The first policy by name that passes the Pod as it is; failing that, the first that passes it with its defaults. */
export function choosePolicy(review: Review, pod: Pod, { mayChange }: { mayChange: boolean }): Choice {
  const policies = review.cluster.list<PodSecurityPolicy>("PodSecurityPolicy.policy").filter(isUsable);
  const considered = policies.length;
  // Decoding drops an empty list, but the server can still tell this one from an absent one, and does not default it.
  const sentGroups = valueAt(review.sent, "spec", "securityContext", "supplementalGroups");
  const declinesGroups = Array.isArray(sentGroups) && sentGroups.length === 0;

  const tried: Outcome[] = [];
  for (const policy of policies) {
    if (!mayUse(review, pod, policy.metadata.name ?? "")) continue;
    const outcome = applyPolicy({ policy, pod, declinesGroups });
    if (outcome.errors.length === 0 && equalJson(outcome.pod, pod))
      return { chosen: outcome, considered, refusing: [] };
    tried.push(outcome);
  }
  const chosen = mayChange ? tried.find(({ errors }) => errors.length === 0) : undefined;
  return { chosen, considered, refusing: chosen === undefined ? tried : [] };
}
