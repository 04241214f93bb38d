// What the scheduler needs to know of nodes and pods.
import type {
  LabelSelector,
  NodeSelectorTerm,
  PreferredSchedulingTerm,
  Taint,
  Toleration,
} from "../api/generated/built-in.js";
import type { Labels } from "../api/label-selector.js";
import type { Cohort } from "./census.js";
import type { Counter } from "./topology.js";

export const HOSTNAME = "kubernetes.io/hostname";
export const ZONE = "topology.kubernetes.io/zone";
export const CORDON: Taint = { key: "node.kubernetes.io/unschedulable", effect: "NoSchedule" };

export interface Requests {
  /** In millicores. */
  readonly cpu: number;
  readonly memory: number;
  /** Ephemeral storage, huge pages and extended resources. */
  readonly others: ReadonlyMap<string, number> | undefined;
  /** For scores, a container that asks for no CPU or memory is taken to use a little. */
  readonly scoredCpu: number;
  readonly scoredMemory: number;
}

/** What a node has for pods. One that does not say has no limit, and no `others`. */
export interface Room extends Pick<Requests, "cpu" | "memory" | "others"> {
  readonly pods: number;
}

/** All that changes about a node. It is replaced whole, so that a change is undone by putting the old one back. */
export interface NodeState {
  readonly cordoned: boolean;
  readonly taints: readonly Taint[];
  readonly requested: Requests;
  readonly residents: readonly Resident[];
}

export interface NodeFacts {
  readonly name: string;
  readonly labels: Labels;
  readonly room: Room;
  readonly cordoned: boolean;
  readonly taints: readonly Taint[];
  /** How many volumes of each CSI driver it can attach. */
  readonly volumeLimits: ReadonlyMap<string, number> | undefined;
}

export interface Node extends Omit<NodeFacts, "cordoned" | "taints"> {
  readonly index: number;
  state: NodeState;
  /** Its state before the trial that is under way. Undefined for a node that the trial added. */
  baseline: NodeState | undefined;
  /** It may take a pod that it would refuse in its baseline. */
  isRoomier: boolean;
}

export interface HostPort {
  /** "" for every address. */
  readonly address: string;
  readonly protocol: string;
  readonly port: number;
}

/** A claim, or a disk that a pod names itself. All the pods that use it share one instance. */
export interface Volume {
  readonly isBound: boolean;
  /** Where its volume is or, while it has none, where its class can make one. */
  readonly nodeTerms?: readonly NodeSelectorTerm[];
  /** The values that its volume's zone and region labels allow. */
  readonly zones?: readonly (readonly [key: string, values: readonly string[]])[];
  readonly driver?: string;
  /** Only one pod may use it: in the whole cluster, or on one node. */
  readonly exclusiveIn?: "cluster" | "node";
  /** Why no node can take a pod that uses it. */
  readonly fault?: string;
  /** The pods on nodes that use it. */
  users: number;
}

/** Which pods a rule is about. No selector picks no pod. */
export interface PodChoice {
  readonly selector: LabelSelector | undefined;
  readonly namespaces: readonly string[];
  readonly namespaceSelector?: LabelSelector;
}

/** One term of a pod affinity or anti-affinity. Equal terms are one instance. */
export interface AffinityRule {
  readonly choice: PodChoice;
  readonly topologyKey: string;
  readonly repels: boolean;
  /** Undefined if the term is required. */
  readonly weight: number | undefined;
  /** Where the pods are that have this term. */
  readonly holders: Counter;
}

export interface SpreadRule {
  readonly selector: LabelSelector | undefined;
  readonly topologyKey: string;
  readonly isRequired: boolean;
  readonly maxSkew: number;
  readonly minDomains: number;
  readonly honorsAffinity: boolean;
  readonly honorsTaints: boolean;
}

/** What a pod on a node means to the pods that come after it. */
export interface Footprint {
  readonly requests: Requests;
  readonly priority: number;
  readonly ports: readonly HostPort[];
  readonly volumes: readonly Volume[];
  readonly affinities: readonly AffinityRule[];
}

/** The nodes that a pod accepts, whatever runs on them. Equal ones are one instance. */
export interface NodeChoice {
  readonly id: number;
  readonly tolerations: readonly Toleration[];
  readonly nodeSelector: Labels | undefined;
  readonly nodeTerms: readonly NodeSelectorTerm[] | undefined;
}

/** A pod that needs a node. */
export interface Demand extends Footprint {
  readonly cohort: Cohort;
  readonly nodes: NodeChoice;
  readonly preferredNodes: readonly PreferredSchedulingTerm[];
  readonly spread: readonly SpreadRule[];
  /** The spread is the scheduler's own, which also scores the nodes that lack one of its labels. */
  readonly spreadIsDefault: boolean;
  readonly preempts: boolean;
}

/** A pod on a node. */
export interface Resident {
  readonly cohort: Cohort;
  readonly footprint: Footprint;
  readonly node: Node;
  readonly terminating: boolean;
  /** The caller's own idea of the pod. */
  readonly tenant: Tenant;
  /** Its place among the residents of its cohort, which the layout keeps. */
  slot: number;
}

export interface Tenant {
  /** Of two pods of one priority, preemption spares the one that started first. */
  readonly startTime: string | undefined;
}

/** Why a filter refuses a node: one reason, or several. */
export type Refusal = string | readonly string[];

export const NO_REQUESTS: Requests = { cpu: 0, memory: 0, others: undefined, scoredCpu: 0, scoredMemory: 0 };

/** `times` is -1 to take `right` away. */
export function sumOf(left: Requests, right: Requests, times: 1 | -1 = 1): Requests {
  let { others } = left;
  if (right.others) {
    const sums = new Map(others);
    for (const [name, amount] of right.others) sums.set(name, (sums.get(name) ?? 0) + times * amount);
    others = sums;
  }
  return {
    cpu: left.cpu + times * right.cpu,
    memory: left.memory + times * right.memory,
    others,
    scoredCpu: left.scoredCpu + times * right.scoredCpu,
    scoredMemory: left.scoredMemory + times * right.scoredMemory,
  };
}
