// The nodes that pass the local filters in their baseline. Pods that ask alike share one list through all trials.
import type { Release } from "../releases/release.js";
import { localRefusal } from "./filters/order.js";
import type { Demand, Node, Refusal } from "./model.js";

/** How many nodes each reason refused. */
export class Reasons {
  readonly counts: Map<string, number>;

  constructor(start?: Reasons) {
    this.counts = new Map(start?.counts);
  }

  add(refusal: Refusal | undefined, by = 1): void {
    if (typeof refusal === "string") this.counts.set(refusal, (this.counts.get(refusal) ?? 0) + by);
    else if (refusal) for (const reason of refusal) this.add(reason, by);
  }

  /** Kubernetes oddity: the reasons are sorted as text, with the count in front. */
  toString(): string {
    const found = [...this.counts].filter(([, count]) => count > 0);
    return found
      .map(([reason, count]) => `${count} ${reason}`)
      .sort()
      .join(", ");
  }
}

/** Equal for demands that the local filters cannot tell apart. */
export function localKeyOf({ nodes, requests: { cpu, memory, others }, ports }: Demand): string {
  return `${nodes.id} ${cpu} ${memory} ${others ? [...others] : ""} ${ports.length > 0 ? JSON.stringify(ports) : ""}`;
}

/** It grows only as far as it is read, since most pods find a node among the first few. */
export class Shortlist {
  readonly nodes: Node[] = [];
  readonly reasons: Reasons = new Reasons();
  private tried = 0;

  constructor(
    private readonly demand: Demand,
    private readonly all: readonly Node[],
    private readonly release: Release,
  ) {}

  at(index: number): Node | undefined {
    while (index >= this.nodes.length && this.tried < this.all.length) {
      const node = this.all[this.tried++] as Node;
      const refusal = this.baselineRefusal(node);
      if (refusal) this.reasons.add(refusal);
      else this.nodes.push(node);
    }
    return this.nodes[index];
  }

  baselineRefusal(node: Node): Refusal | undefined {
    return node.baseline && localRefusal(this.demand, node, node.baseline, this.release);
  }
}
