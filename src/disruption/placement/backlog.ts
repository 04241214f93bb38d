// The pods that no node could take before the drain. They compete for any room that it makes.
import { remembered } from "../../api/memo.js";
import type { Site } from "../../scheduling/confinement.js";
import type { Demand } from "../../scheduling/model.js";
import type { Scheduler } from "../../scheduling/scheduler.js";
import type { Pod } from "../model.js";

/** Pods alike. */
export interface Waiting {
  readonly demand: Demand;
  readonly pods: Pod[];
}

export class Backlog {
  /** Each with the scheduler's outlook for it before any drain. */
  private readonly roaming: { waiting: Waiting; refusedAt: number }[] = [];
  /** Those that only room on one of a few nodes can help. */
  private readonly bySite = new Map<Site, Waiting[]>();

  constructor(
    readonly all: readonly Waiting[],
    private readonly scheduler: Scheduler,
  ) {
    for (const waiting of all) {
      const sites = scheduler.sitesAwaitedBy(waiting.demand);
      if (sites) for (const site of sites) remembered(this.bySite, site, () => []).push(waiting);
      else this.roaming.push({ waiting, refusedAt: scheduler.outlook(waiting.demand) });
    }
  }

  /** For one trial. Each call gives those that may fit by now, and that it has not given yet. */
  waker(): () => Waiting[] {
    const { scheduler, bySite } = this;
    const { roomier, sites } = scheduler.layout;
    const woken = new Set<Waiting>();
    let [asleep, seen] = [this.roaming, 0];
    return () => {
      const freed = bySite.size === 0 ? [] : roomier.slice(seen).flatMap((node) => sites.of(node));
      seen = roomier.length;
      const hopeful = [
        ...asleep.flatMap(({ waiting, refusedAt }) => (scheduler.outlook(waiting.demand) === refusedAt ? [] : waiting)),
        ...freed.flatMap((site) => bySite.get(site) ?? []),
      ].filter((waiting) => woken.size < woken.add(waiting).size);
      if (hopeful.length > 0) asleep = asleep.filter(({ waiting }) => !woken.has(waiting));
      return hopeful;
    };
  }
}
