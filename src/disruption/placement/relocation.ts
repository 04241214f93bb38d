// Where the pods go in one course of one drain. It must run inside a trial of the scheduler.
import type { Demand, Node, Resident, Tenant } from "../../scheduling/model.js";
import type { Protection } from "../../scheduling/preemption.js";
import { nodeLike } from "../../scheduling/reading/node.js";
import { isFinished, isSound, type Owner, type Pod } from "../model.js";
import type { Move } from "../report.js";
import type { Waiting } from "./backlog.js";
import type { Course } from "./chance.js";
import { comesBefore, failuresLeft, goesInOrder, needsItsName } from "./controllers.js";
import type { Ground } from "./ground.js";
import type { Wish } from "./wishes.js";

/** A pod that needs a node: mostly the replacement for `pod`, and otherwise that pod itself. */
export class Newcomer implements Tenant {
  readonly startTime: undefined = undefined;
  state: Move["replacement"] = "none";
  demand?: Demand;
  wish?: Wish;
  node?: Node;
  preemptedBy?: Pod;
  /** The scheduler's outlook for it when it last found no node. */
  refusedAt = -1;

  constructor(
    readonly pod: Pod,
    readonly round: number,
    /** Otherwise it was waiting before the drain, or is a replica that was added. */
    public isReplacement: boolean,
  ) {}
}

export function podOf({ tenant }: Resident): Pod {
  return tenant instanceof Newcomer ? tenant.pod : (tenant as Pod);
}

export class Relocation {
  /** In the order in which their pods left. */
  readonly newcomers: Map<Pod, Newcomer> = new Map();
  /** The fewest nodes that a pod which was placed had to choose from. */
  fewestChoices: number = Number.POSITIVE_INFINITY;
  private readonly drained = new Set<Node>();
  private queue: Newcomer[] = [];
  private readonly wake: () => Waiting[];
  private readonly failures = new Map<Owner, number>();
  private changed: Pod[] = [];
  private round = 0;

  constructor(
    private readonly ground: Ground,
    private readonly course: Course,
    private readonly isReplaced: (pod: Pod) => boolean,
  ) {
    this.wake = ground.backlog.waker();
  }

  /** Adds the surge, each node with the DaemonSet pods of its model, and cordons the nodes. */
  begin(names: readonly string[], surge: number): void {
    const { scheduler, nodes, sources } = this.ground;
    const { layout } = scheduler;
    const models = names.flatMap((name) => nodes.get(name) ?? []);
    for (let i = 0, number = 0; i < surge && models.length > 0; i++) {
      const model = models[i % models.length] as Node;
      let name = `surge-${++number}`;
      while (sources.nodes.has(name)) name = `surge-${++number}`;
      const node = layout.addNode(nodeLike({ ...model, ...model.state }, name));
      for (const resident of model.state.residents) {
        if (podOf(resident).owner?.kind === "DaemonSet") layout.add({ ...resident, node });
      }
    }
    for (const node of models) {
      this.drained.add(node);
      layout.cordon(node);
      // These were only expected to come here.
      for (const resident of node.state.residents.filter((each) => podOf(each).node === "")) {
        layout.remove(resident);
        this.enqueue(podOf(resident), resident.footprint as Demand);
      }
    }
  }

  /** Queues a pod that is no replacement. */
  enqueue(pod: Pod, demand: Demand): void {
    const newcomer = new Newcomer(pod, this.round, false);
    [newcomer.state, newcomer.demand] = ["pending", demand];
    this.newcomers.set(pod, newcomer);
    this.queue.push(newcomer);
  }

  /** Whether the pod, or what has taken its place, is ready. */
  isReady(pod: Pod): boolean {
    const newcomer = this.newcomers.get(pod);
    if (newcomer === undefined) return pod.healthy;
    const { state, node } = newcomer;
    const runs =
      state === "unknown" || (state === "placed" && !this.ground.sources.nodes.get(node?.name ?? "")?.health);
    return runs && (isSound(pod) || pod.node === "");
  }

  /** Lets the evicted pods go, and schedules all that can be. Returns the pods for which `isReady` may have changed. */
  settle(evicted: readonly Pod[], protection: Protection): Pod[] {
    const { pace } = this.course;
    this.changed = [];
    if (evicted.length > 0) this.round++;
    for (const pods of pace === "one-by-one" && evicted.length > 0 ? evicted.map((pod) => [pod]) : [evicted]) {
      const lingering = pods.flatMap((pod) => this.takeOff(pod, pace === "replaced-first") ?? []);
      if (lingering.length > 0) {
        for (const pod of pods) if (!needsItsName(pod)) this.replace(pod);
        this.schedule(protection);
        for (const resident of lingering) this.ground.scheduler.layout.remove(resident);
      }
      for (const pod of pods) if (lingering.length === 0 || needsItsName(pod)) this.replace(pod);
      this.schedule(protection);
    }
    return this.changed;
  }

  /** Returns what is left of the pod if it is to linger for a while. On a node that is down it does so for good. */
  private takeOff(pod: Pod, lingers: boolean): Resident | undefined {
    const { layout } = this.ground.scheduler;
    const { resident } = pod;
    this.newcomers.set(pod, new Newcomer(pod, this.round, true));
    if (resident === undefined) return undefined;
    layout.remove(resident);
    if (!lingers && pod.heldBy !== "node") return undefined;
    const terminating = { ...resident, terminating: true };
    layout.add(terminating);
    return pod.heldBy === "node" ? undefined : terminating;
  }

  private replace(pod: Pod): void {
    const newcomer = this.newcomers.get(pod) as Newcomer;
    newcomer.state = "none";
    // Most controllers replaced a terminating pod when it began to terminate.
    const isDue = !isFinished(pod.phase) && (!pod.terminating || needsItsName(pod));
    if (!isDue || !this.isReplaced(pod) || this.givesUp(pod)) return;
    newcomer.wish = this.ground.wishOf(pod);
    newcomer.demand = newcomer.wish?.demand;
    newcomer.state = goesInOrder(pod) ? "queued" : "pending";
    this.queue.push(newcomer);
  }

  private givesUp({ owner }: Pod): boolean {
    const allowed = owner && failuresLeft(owner);
    if (!owner || allowed === undefined) return false;
    const failures = (this.failures.get(owner) ?? 0) + 1;
    this.failures.set(owner, failures);
    if (failures <= allowed) return false;
    for (const each of this.queue) if (each.pod.owner === owner) each.state = "none";
    return true;
  }

  private schedule(protection: Protection): void {
    for (let progressed = true; progressed; ) {
      progressed = false;
      this.wakeBacklog();
      const turn = this.course.order(this.queue);
      if (this.course.goesByPriority)
        turn.sort((left, right) => (right.demand?.priority ?? 0) - (left.demand?.priority ?? 0));
      this.queue = [];
      const refused = new Map<Demand, number>();
      for (const newcomer of turn) {
        if (newcomer.state === "none") continue;
        if (this.place(newcomer, refused, protection)) progressed = true;
        else this.queue.push(newcomer);
      }
    }
  }

  /** The pods that waited before the drain compete for any room that it makes. They were there first. */
  private wakeBacklog(): void {
    const woken = this.wake();
    if (woken.length === 0) return;
    const later = this.queue;
    this.queue = [];
    for (const { pods, demand } of woken) for (const pod of pods) this.enqueue(pod, demand);
    this.queue = this.queue.concat(later);
  }

  /** `refused` has the outlook at which each demand last found no node, which saves asking for every pod of its like. */
  private place(newcomer: Newcomer, refused: Map<Demand, number>, protection: Protection): boolean {
    const { pod, demand, wish } = newcomer;
    const { scheduler, nodes } = this.ground;
    if (newcomer.state === "queued") {
      if (this.ground.siblingsOf(pod).some((each) => comesBefore(each, pod) && !this.isReady(each))) return false;
      newcomer.state = "pending";
    }
    let node = wish?.nodeName === undefined ? undefined : nodes.get(wish.nodeName);
    if (demand && !wish?.nodeName && !wish?.otherScheduler) {
      const refusedAt = Math.max(newcomer.refusedAt, refused.get(demand) ?? -1);
      const isHopeless = refusedAt >= 0 && refusedAt === scheduler.outlook(demand);
      const placement = isHopeless ? undefined : scheduler.choose(demand, this.course, protection);
      if (placement === undefined || placement.victims.some((victim) => this.drained.has(victim.node))) {
        refused.set(demand, (newcomer.refusedAt = scheduler.outlook(demand)));
        return false;
      }
      for (const victim of placement.victims) this.preempt(victim, pod);
      this.fewestChoices = Math.min(this.fewestChoices, placement.choices);
      node = placement.node;
    }
    if (demand && node) scheduler.bind(demand, node, newcomer);
    [newcomer.state, newcomer.node] = [node ? "placed" : "unknown", node];
    this.changed.push(pod);
    return true;
  }

  private preempt(victim: Resident, by: Pod): void {
    const pod = podOf(victim);
    this.ground.scheduler.layout.remove(victim);
    // A surge node's copy of a DaemonSet pod has no part in any budget.
    if (!(victim.tenant instanceof Newcomer) && !victim.node.baseline) return;
    const newcomer = this.newcomers.get(pod) ?? new Newcomer(pod, this.round, true);
    [newcomer.preemptedBy, newcomer.node, newcomer.isReplacement] = [by, undefined, true];
    this.newcomers.set(pod, newcomer);
    this.changed.push(pod);
    this.replace(pod);
  }
}
