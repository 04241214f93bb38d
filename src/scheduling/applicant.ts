// One kind of pod, with the filters and scores set up for it.
import type { Confinement } from "./confinement.js";
import type { Check } from "./filters/filter.js";
import { FILTERS, fixedRefusal, localRefusal } from "./filters/order.js";
import { tolerates } from "./filters/taints.js";
import type { Layout } from "./layout.js";
import { CORDON, type Demand, type Node, type Refusal } from "./model.js";
import type { Rating } from "./scores/score.js";
import { spreadEvenly } from "./scores/topology-spread.js";
import { SCORES } from "./scores/weights.js";

export class Applicant {
  readonly toleratesCordon: boolean;
  /** Why no node can take it, whatever the node. */
  readonly fault: string | undefined;
  private readonly checks: readonly Check[];
  private ratings?: readonly { rate: Rating; weight: number }[];
  private confined?: Confinement | null;
  /** The terms that pick it, when it was set up. */
  private readonly facing: number;

  constructor(
    readonly demand: Demand,
    private readonly layout: Layout,
  ) {
    this.toleratesCordon = tolerates(demand.nodes, CORDON);
    this.fault = demand.volumes.find(({ fault }) => fault)?.fault;
    this.checks = FILTERS.flatMap((filter) => filter(demand, layout) ?? []);
    this.facing = demand.cohort.facing.length;
  }

  /** A pod with a new term about it has been read since. */
  get isOutdated(): boolean {
    return this.facing !== this.demand.cohort.facing.length;
  }

  get confinement(): Confinement | undefined {
    if (this.confined === undefined) this.confined = this.layout.sites.confining(this.demand) ?? null;
    return this.confined ?? undefined;
  }

  /** What happens on one node can change whether it fits on another. */
  get looksAround(): boolean {
    return this.checks.some(({ reads }) => reads?.length) || this.demand.volumes.some(({ exclusiveIn }) => exclusiveIn);
  }

  refusal(node: Node): Refusal | undefined {
    const local = localRefusal(this.demand, node, node.state, this.layout.release);
    if (local) return local;
    for (const check of this.checks) {
      const refusal = check.refusal(node);
      if (refusal) return refusal;
    }
    return undefined;
  }

  /** No pod's leaving would let it onto this node. */
  isBarredFrom(node: Node): boolean {
    if (fixedRefusal(this.demand, node, node.state, this.layout.release)) return true;
    return this.checks.some((check) => check.isFixed && check.refusal(node));
  }

  /** While this stays the same, a pod that found no node would find none again. */
  outlook(): number {
    const { open, cordoned } = this.layout.vacancies;
    let sum =
      open + (this.toleratesCordon || this.demand.volumes.some(({ exclusiveIn }) => exclusiveIn) ? cordoned : 0);
    for (const { reads = [] } of this.checks) for (const { version } of reads) sum += version;
    return sum;
  }

  /** Those of the nodes that share the highest score. Samples are of other nodes each time, which spreads pods by itself. */
  best(nodes: readonly Node[], isSample: boolean): readonly Node[] {
    if (nodes.length < 2) return nodes;
    this.ratings ??= SCORES.flatMap(({ score, weight }) => {
      const rate =
        isSample && score === spreadEvenly && this.demand.spreadIsDefault ? undefined : score(this.demand, this.layout);
      return rate ? { rate, weight } : [];
    });
    const totals = nodes.map(() => 0);
    for (const { rate, weight } of this.ratings) {
      const scores = rate(nodes);
      for (let i = 0; scores && i < scores.length; i++)
        totals[i] = (totals[i] as number) + weight * (scores[i] as number);
    }
    const highest = Math.max(...totals);
    return nodes.filter((_, i) => totals[i] === highest);
  }
}
