// Finds a node for a pod, as the default profile does.
import { remembered } from "../api/memo.js";
import { Applicant } from "./applicant.js";
import { nodesOf, type Site } from "./confinement.js";
import type { Layout } from "./layout.js";
import type { Demand, Node, Resident, Tenant } from "./model.js";
import { namedNodes } from "./node-terms.js";
import { OutOfReach } from "./out-of-reach.js";
import { type Chance, gentlest, type Preemption, type Protection, preemptionOn } from "./preemption.js";
import { localKeyOf, Reasons, Shortlist } from "./shortlist.js";

/** Up to this many nodes the real scheduler scores all that fit. In a larger cluster it scores an arbitrary sample. */
export const FEW_NODES = 100;
/** The size of our sample. It is smaller than the real one, and taken from the emptiest nodes. */
export const SAMPLE = 3;
/** So many nodes are tried as they come before it pays to have a shortlist. */
const FIRST_GLANCE = 24;

export interface Placement {
  readonly node: Node;
  /** How many nodes were seen to fit. */
  readonly choices: number;
  /** The pods that must go first. */
  readonly victims: readonly Resident[];
}

function fullness({ room, state: { requested } }: Node): number {
  return requested.scoredCpu / (room.cpu || 1) + requested.scoredMemory / (room.memory || 1);
}

export class Scheduler {
  private emptiestFirst: readonly Node[] = [];
  private readonly applicants = new Map<Demand, Applicant>();
  private readonly shortlists = new Map<string | Demand, Shortlist>();
  private outOfReach?: OutOfReach;
  /** Where the next sample starts, so that the pods of a large drain spread out. */
  private cursor = { all: 0, shortlist: 0, roomier: 0 };

  constructor(readonly layout: Layout) {
    this.commit();
  }

  /** Takes the layout as it is for the baseline of the trials to come. */
  commit(): void {
    this.layout.commit();
    this.shortlists.clear();
    this.outOfReach = undefined;
    this.emptiestFirst = [...this.layout.nodes].sort((left, right) => fullness(left) - fullness(right));
  }

  /** Runs `work`, and undoes what it changed. No trial depends on those before it. */
  trial<T>(work: () => T): T {
    this.cursor = { all: 0, shortlist: 0, roomier: 0 };
    return this.layout.trial(work);
  }

  /** The cluster is too large for every node to be scored. */
  get samples(): boolean {
    return this.emptiestFirst.length > FEW_NODES;
  }

  /** See `Applicant.outlook`. */
  outlook(demand: Demand): number {
    return this.applicantOf(demand).outlook();
  }

  /** Undefined unless only room in these can let the pod fit. */
  sitesAwaitedBy(demand: Demand): readonly Site[] | undefined {
    const applicant = this.applicantOf(demand);
    return this.samples && !applicant.looksAround ? applicant.confinement?.sites : undefined;
  }

  /** Where the pod would go. It may preempt others only if `protection` is given. This changes nothing. */
  choose(demand: Demand, chance: Chance, protection?: Protection): Placement | undefined {
    const applicant = this.applicantOf(demand);
    if (applicant.fault) return undefined;
    const few = this.samples ? nodesOf(applicant.confinement) : undefined;
    const fitting =
      few?.filter((node) => !applicant.refusal(node)) ??
      ((this.samples && this.glance(applicant)) || this.sample(applicant));
    if (fitting.length > 0)
      return { node: chance.pick(applicant.best(fitting, this.samples)), choices: fitting.length, victims: [] };
    if (!protection || !demand.preempts || demand.priority <= this.layout.lowestPriority) return undefined;

    const candidates: Preemption[] = [];
    const setting = { layout: this.layout, chance, protection };
    for (const node of few ?? this.layout.nodes) {
      const candidate = preemptionOn(node, applicant, setting);
      if (candidate && candidates.push(candidate) >= (this.samples ? SAMPLE : FEW_NODES)) break;
    }
    return candidates.length > 0 ? { ...chance.pick(gentlest(candidates)), choices: 0 } : undefined;
  }

  /** Puts the pod on the node, whether or not it fits. */
  bind(demand: Demand, node: Node, tenant: Tenant): Resident {
    const resident = { cohort: demand.cohort, footprint: demand, node, terminating: false, tenant, slot: 0 };
    this.layout.add(resident);
    return resident;
  }

  /** Whether the pod's tolerations and node affinity let it onto the node. */
  isEligible(demand: Demand, node: Node): boolean {
    return !this.applicantOf(demand).isBarredFrom(node);
  }

  /** The scheduler's message for a pod that fits nowhere, without its part on preemption. */
  explain(demand: Demand): string {
    const applicant = this.applicantOf(demand);
    const names = namedNodes(demand.nodes.nodeTerms);
    const fault = names?.size === 0 ? "pod affinity terms conflict" : applicant.fault;
    const reasons = fault ?? (names ? this.reasonsAmong(names, applicant) : this.reasons(applicant));
    return `0/${this.layout.nodes.length} nodes are available: ${reasons}.`;
  }

  /** The baseline's reasons, corrected for the nodes that have changed. */
  private reasons(applicant: Applicant): Reasons {
    const few = applicant.confinement?.isByVolume && nodesOf(applicant.confinement);
    const shared = few && (this.outOfReach ??= new OutOfReach(this.layout)).reasons(applicant, few);
    if (shared) return shared;
    const shortlist = this.shortlistOf(applicant.demand);
    shortlist.at(Number.POSITIVE_INFINITY);
    const reasons = new Reasons(shortlist.reasons);
    for (const node of shortlist.nodes) reasons.add(applicant.refusal(node));
    for (const node of this.layout.changed) {
      const before = shortlist.baselineRefusal(node);
      reasons.add(before, -1);
      if (before || !node.baseline) reasons.add(applicant.refusal(node));
    }
    return reasons;
  }

  /** For a pod that names its nodes, as a DaemonSet's does, no other node is put to the filters. */
  private reasonsAmong(names: ReadonlySet<string>, applicant: Applicant): Reasons {
    const reasons = new Reasons();
    const unnamed = this.layout.release.has("scheduler-counts-unnamed-nodes")
      ? "node(s) didn't satisfy plugin(s) [NodeAffinity]"
      : undefined;
    for (const node of this.layout.nodes) reasons.add(names.has(node.name) ? applicant.refusal(node) : unnamed);
    return reasons;
  }

  /** A sample from the next few nodes, if they have one. Not if there are new nodes, which would score best. */
  private glance(applicant: Applicant): Node[] | undefined {
    const { emptiestFirst, cursor } = this;
    if (this.layout.nodes.length > emptiestFirst.length) return undefined;
    const found: Node[] = [];
    for (let i = 0; i < FIRST_GLANCE; i++) {
      const node = emptiestFirst[(cursor.all + i) % emptiestFirst.length] as Node;
      if (applicant.refusal(node) || found.push(node) < SAMPLE) continue;
      cursor.all += i + 1;
      return found;
    }
    return undefined;
  }

  /** Nodes that fit: none only if there is none. */
  private sample(applicant: Applicant): Node[] {
    const { roomier } = this.layout;
    const { cursor } = this;
    const size = this.samples ? SAMPLE : FEW_NODES;
    const found: Node[] = [];

    /** Goes once round a list from `start`, until it has found enough. Returns where to start next time. */
    const search = (start: number, at: (index: number) => Node | undefined, isRoomier: boolean): number => {
      const [had, first] = [found.length, at(start) ? start : 0];
      let index = first;
      for (let node = at(index); node && found.length < had + size; node = at(index)) {
        const isClosed = node.state.cordoned && !applicant.toleratesCordon;
        if (node.isRoomier === isRoomier && !isClosed && !applicant.refusal(node)) found.push(node);
        index = at(index + 1) ? index + 1 : 0;
        if (index === first) return start;
      }
      return index;
    };
    const shortlist = this.shortlistOf(applicant.demand);
    cursor.roomier = search(cursor.roomier, (index) => roomier[index], true);
    cursor.shortlist = search(cursor.shortlist, (index) => shortlist.at(index), false);
    return found;
  }

  private applicantOf(demand: Demand): Applicant {
    let applicant = this.applicants.get(demand);
    if (!applicant || applicant.isOutdated)
      this.applicants.set(demand, (applicant = new Applicant(demand, this.layout)));
    return applicant;
  }

  private shortlistOf(demand: Demand): Shortlist {
    const create = () => new Shortlist(demand, this.emptiestFirst, this.layout.release);
    return remembered(this.shortlists, demand, () => remembered(this.shortlists, localKeyOf(demand), create));
  }
}
