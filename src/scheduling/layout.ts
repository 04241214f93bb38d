// Which pod is on which node. A trial changes it and then undoes its changes, so the cluster is never copied.
import { remembered } from "../api/memo.js";
import type { Release } from "../releases/release.js";
import type { Census } from "./census.js";
import { Sites } from "./confinement.js";
import { CORDON, NO_REQUESTS, type Node, type NodeFacts, type NodeState, type Resident, sumOf } from "./model.js";
import { Scope, Topology } from "./topology.js";

export class Layout {
  readonly nodes: Node[] = [];
  /** The nodes whose state is not their baseline. */
  readonly changed: Node[] = [];
  /** Those of them that were added, or that a pod has left. */
  readonly roomier: Node[] = [];
  /** Grows whenever room may have come free: on a cordoned node, or on another. */
  readonly vacancies = { cordoned: 0, open: 0 };
  /** No pod on a node has a lower one. */
  lowestPriority: number = Number.POSITIVE_INFINITY;
  /** Grows with every change, and with its undoing. */
  version = 0;
  readonly sites: Sites = new Sites(this.nodes);
  private readonly topologies = new Map<string, Topology>();
  private readonly scopes = new Map<string, Scope>();
  private readonly scopesHeedingTaints: Scope[] = [];
  private readonly journal: (() => void)[] = [];

  constructor(
    readonly census: Census,
    readonly release: Release,
  ) {}

  topology(key: string): Topology {
    return remembered(this.topologies, key, () => new Topology(key, this.nodes));
  }

  /** One instance for each `id`, which must stand for all the other arguments. */
  scope(id: string, key: string, includes: (node: Node) => boolean, heedsTaints: boolean): Scope {
    return remembered(this.scopes, id, () => {
      const scope = new Scope(this.topology(key), includes, heedsTaints, this.nodes);
      if (heedsTaints) this.scopesHeedingTaints.push(scope);
      return scope;
    });
  }

  /** Takes the layout as it is for the baseline. Nothing before this can be undone. */
  commit(): void {
    for (const node of this.changed) [node.baseline, node.isRoomier] = [node.state, false];
    this.changed.length = this.roomier.length = this.journal.length = 0;
  }

  /** Runs `work`, and then undoes all that it changed. */
  trial<T>(work: () => T): T {
    const [steps, changed, roomier] = [this.journal.length, this.changed.length, this.roomier.length];
    try {
      return work();
    } finally {
      while (this.journal.length > steps) this.journal.pop()?.();
      for (const node of this.roomier.splice(roomier)) node.isRoomier = false;
      this.changed.length = changed;
      this.version++;
    }
  }

  addNode({ name, labels, room, volumeLimits, cordoned, taints }: NodeFacts): Node {
    const state = { cordoned, taints, requested: NO_REQUESTS, residents: [] };
    const index = this.nodes.length;
    const node: Node = { name, labels, room, volumeLimits, index, state, baseline: undefined, isRoomier: false };
    this.nodes.push(node);
    this.changed.push(node);
    this.version++;
    this.noteRoom(node);
    for (const site of this.sites.of(node)) site.push(node);
    for (const topology of this.topologies.values()) topology.add(node);
    for (const { domains } of this.scopes.values()) domains.change(node, 1);
    this.journal.push(() => {
      for (const { domains } of this.scopes.values()) domains.change(node, -1);
      for (const site of this.sites.of(node)) site.pop();
      this.nodes.pop();
    });
    return node;
  }

  /** The node lifecycle controller adds the taint. */
  cordon(node: Node): void {
    const before = node.state;
    if (before.cordoned) return;
    this.noteChange(node);
    this.retaint(node, { ...before, cordoned: true, taints: [...before.taints, CORDON] });
    this.journal.push(() => this.retaint(node, before));
  }

  /** Puts many pods on an empty node at once, for good. */
  populate(node: Node, residents: readonly Resident[]): void {
    let requested = NO_REQUESTS;
    for (const resident of residents) {
      requested = sumOf(requested, resident.footprint.requests);
      this.count(resident, 1);
    }
    node.state = { ...node.state, requested, residents };
  }

  add(resident: Resident): void {
    this.shift(resident, 1, [...resident.node.state.residents, resident]);
  }

  remove(resident: Resident): void {
    const { node } = resident;
    const others = node.state.residents.filter((each) => each !== resident);
    this.shift(resident, -1, others);
    this.noteRoom(node);
  }

  private shift(resident: Resident, by: 1 | -1, residents: readonly Resident[]): void {
    const { node, footprint } = resident;
    const before = node.state;
    const { cordoned, taints } = before;
    this.noteChange(node);
    node.state = { cordoned, taints, requested: sumOf(before.requested, footprint.requests, by), residents };
    this.count(resident, by);
    this.journal.push(() => {
      this.count(resident, by === 1 ? -1 : 1);
      node.state = before;
    });
  }

  private count(resident: Resident, by: 1 | -1): void {
    const { cohort, footprint, node, terminating } = resident;
    if (by === 1) resident.slot = cohort.residents.push(resident) - 1;
    else {
      const last = cohort.residents.pop() as Resident;
      if (last !== resident) cohort.residents[(last.slot = resident.slot)] = last;
    }
    for (const counter of cohort.counters) if (!(terminating && counter.scope)) counter.change(node, by);
    for (const { holders } of footprint.affinities) holders.change(node, by);
    for (const volume of footprint.volumes) volume.users += by;
    if (footprint.priority < this.lowestPriority) this.lowestPriority = footprint.priority;
  }

  /** A taint can take a node out of a scope, and its pods with it. */
  private retaint(node: Node, state: NodeState): void {
    const countInScopes = (by: number): void => {
      if (this.scopesHeedingTaints.length === 0) return;
      for (const { domains } of this.scopesHeedingTaints) domains.change(node, by);
      for (const { cohort, terminating } of state.residents) {
        for (const counter of cohort.counters) if (counter.scope?.heedsTaints && !terminating) counter.change(node, by);
      }
    };
    countInScopes(-1);
    node.state = state;
    countInScopes(1);
  }

  private noteChange(node: Node): void {
    this.version++;
    if (node.state === node.baseline) this.changed.push(node);
  }

  private noteRoom(node: Node): void {
    this.vacancies[node.state.cordoned ? "cordoned" : "open"]++;
    if (!node.isRoomier) this.roomier.push(node);
    node.isRoomier = true;
  }
}
