// Nodes that share a label's value make a domain, such as a zone. Pods are counted by domain.
import { getKey } from "../api/json.js";
import { remembered } from "../api/memo.js";
import type { Node } from "./model.js";

export const NO_DOMAIN = -1;

/** The domains of one label, as small numbers. */
export class Topology {
  private readonly ids = new Map<string, number>();
  private readonly byNode: number[] = [];

  constructor(
    readonly key: string,
    nodes: readonly Node[],
  ) {
    for (const node of nodes) this.add(node);
  }

  add({ index, labels }: Node): void {
    const value = getKey(labels, this.key);
    this.byNode[index] = value === undefined ? NO_DOMAIN : remembered(this.ids, value, () => this.ids.size);
  }

  domainOf(node: Node): number {
    return this.byNode[node.index] ?? NO_DOMAIN;
  }
}

/** A number for each domain, kept up to date as pods or nodes come and go. */
export class Counter {
  /** Only the domains whose number is not zero. */
  readonly counts: Map<number, number> = new Map();
  /** Grows with every change. */
  version = 0;

  constructor(
    readonly topology: Topology,
    /** The nodes that count. Where it is given, terminating pods do not, as in topology spread. */
    readonly scope?: Scope,
  ) {}

  change(node: Node, by: number): void {
    const domain = this.topology.domainOf(node);
    if (domain === NO_DOMAIN || (this.scope && !this.scope.includes(node))) return;
    const count = (this.counts.get(domain) ?? 0) + by;
    if (count === 0) this.counts.delete(domain);
    else this.counts.set(domain, count);
    this.version++;
  }

  /** The number for the node's domain. */
  at(node: Node): number {
    return this.counts.size === 0 ? 0 : (this.counts.get(this.topology.domainOf(node)) ?? 0);
  }
}

/** The nodes that a spread constraint looks at. */
export class Scope {
  /** How many of its nodes each domain has. */
  readonly domains: Counter;

  constructor(
    topology: Topology,
    readonly includes: (node: Node) => boolean,
    readonly heedsTaints: boolean,
    nodes: readonly Node[],
  ) {
    this.domains = new Counter(topology, this);
    for (const node of nodes) this.domains.change(node, 1);
  }
}
