import type { KubeObject } from "../../api/manifest.js";
import type { Strategy } from "../strategy.js";

type Shares = { nominalConcurrencyShares?: number; assuredConcurrencyShares?: number; lendablePercent?: number };
type Queuing = { queues?: number; handSize?: number; queueLengthLimit?: number };
type PriorityLevel = KubeObject & {
  spec: { exempt?: Shares; limited?: Shares & { limitResponse: { queuing?: Queuing } } };
};

export const priorityLevelStrategy: Strategy<PriorityLevel> = {
  defaults({ apiVersion, spec: { exempt, limited } }, release) {
    if (exempt) {
      exempt.nominalConcurrencyShares ??= 0;
      exempt.lendablePercent ??= 0;
    }
    if (!limited) return;
    // Only v1 can tell no shares from an absent field.
    if (apiVersion.endsWith("/v1")) limited.nominalConcurrencyShares ??= 30;
    else if (apiVersion.endsWith("/v1beta3")) limited.nominalConcurrencyShares ||= 30;
    else limited.assuredConcurrencyShares ||= 30;
    if (release.has("priority-level-lending")) limited.lendablePercent ??= 0;
    const { queuing } = limited.limitResponse;
    if (!queuing) return;
    queuing.queues ||= 64;
    queuing.handSize ||= 8;
    queuing.queueLengthLimit ||= 50;
  },
  newStatus: () => ({}),
  generation: ["spec"],
};
