import type { JsonObject } from "../api/json.js";
import type { Source } from "../api/manifest.js";
import type { InputError, Note } from "../api/result.js";

/** A budget's status, as the disruption controller computes it. */
export interface BudgetStatus {
  expectedPods: number;
  currentHealthy: number;
  desiredHealthy: number;
  disruptionsAllowed: number;
  conditions: {
    type: "DisruptionAllowed";
    status: "True" | "False";
    reason: "SufficientPods" | "InsufficientPods" | "SyncFailed";
  }[];
}

export interface BudgetResult {
  /** Where a run has clusters, the one that it is about. */
  cluster?: string;
  namespace: string;
  name: string;
  status: BudgetStatus;
}

/** The API server's answer to one eviction. */
export interface Eviction {
  /** Where a run has clusters, the one that it is about. */
  cluster?: string;
  namespace: string;
  name: string;
  node: string;
  allowed: boolean;
  /** These two are on a refusal only. */
  code?: number;
  message?: string;
}

/** A JSON merge patch for one budget; `null` deletes the budget. */
export interface BudgetChange {
  /** `namespace/name`. */
  budget: string;
  patch: JsonObject | null;
}

/** A pod that never leaves, and why. */
export interface Blocker {
  code:
    | "budget-too-strict"
    | "budget-not-computable"
    | "budgets-overlap"
    | "pods-unready"
    | "unready-pod-kept"
    | "pod-not-replaced"
    | "replacement-pending"
    | "eviction-denied"
    | "finalizer"
    | "node-not-ready";
  /** `namespace/name`. Absent where a policy denies the eviction, or the evicted pod never goes away. */
  budget?: string;
  /** `namespace/name`. */
  pod: string;
  cause: string;
  /** It has been tried in the simulation, and says what protection it gives up. */
  fix: string;
  /** The part of the fix that is made in budgets. It is enough by itself. */
  changes: BudgetChange[];
  /** Where the budget, policy, pod or node is written. */
  source?: Source;
}

/** Replacements of one workload that no node can take. */
export interface Pending {
  namespace: string;
  /** Such as `Deployment/web`. */
  owner: string;
  count: number;
  /** The scheduler's, without its part on preemption. */
  message: string;
  /** Further pods that a StatefulSet does not make while these wait. */
  queued?: number;
  /** How many of the workload's pods are ready in the end. */
  ready: number;
  /** The pod whose replacement pushed one of these off its node, as `namespace/name`. */
  preemptedBy?: string;
  source?: Source;
}

/** CPU is in millicores, and memory in bytes. */
export interface Amounts {
  cpu: number;
  memory: number;
  pods: number;
}

/** How full a node is. */
export interface NodeUse {
  /** Where a run has clusters, the one that it is about. */
  cluster?: string;
  name: string;
  /** What the Node does not say is absent. */
  allocatable: Partial<Amounts>;
  requested: Amounts;
  cordoned?: true;
  /** It is not in the input, but was added as surge. */
  surge?: true;
}

/** A pod that is evicted or preempted, and where its replacement is in the end. */
export interface Move {
  /** `namespace/name`. */
  pod: string;
  /** From 1. */
  round: number;
  from: string;
  /** `queued` is as in `Pending`, `none` has no replacement, and `unknown` is up to another scheduler. */
  replacement: "placed" | "pending" | "queued" | "none" | "unknown";
  to?: string;
  preemptedBy?: string;
}

/** How a drain ends, in short. `count` includes the queued pods. */
export interface Ending {
  completes: boolean;
  pending: Pick<Pending, "namespace" | "owner" | "count">[];
}

export interface DrainOptions {
  /** Drains together the nodes with these labels, written as for `kubectl drain -l`. */
  selector?: string;
  /** Adds this many empty nodes, like each of the drained ones in turn. */
  surge?: number;
}

export interface Drain {
  /** Where a run has clusters, the one that it is about. */
  cluster?: string;
  /** With `since`: all that is wrong with it was wrong there too, so it fails no run. */
  baselined?: true;
  nodes: string[];
  /** `kubectl drain` would return. Replacements may still be pending. */
  completes: boolean;
  /** The rounds tried. In the last round of a blocked drain, nothing leaves. */
  rounds: number;
  /** The pods that leave in each round, as `namespace/name`. */
  timeline: string[][];
  blockers: Blocker[];
  pending: Pending[];
  /** The fewest surge nodes that do all that surge can do, and the ending with them. Absent if surge does not help. */
  smallestSurge?: Ending & { nodes: number };
  /** Other endings that were reached by breaking ties otherwise. */
  otherEndings?: Ending[];
  /** In order. With `after`, it is there if scheduling is modelled; among more than 100 drains, for the first 100 that fail. */
  moves?: Move[];
  /** The nodes that the drain changes, as it leaves them. */
  after?: NodeUse[];
}

export interface DrainReport {
  kubeVersion: string;
  /** Before any drain. */
  budgets: BudgetResult[];
  /** Before any drain. Empty if scheduling is not modelled. */
  nodes: NodeUse[];
  /** The first round of each drain. */
  evictions: Eviction[];
  drains: Drain[];
  notes: Note[];
  /** What could not be used. The rest of the report leaves it out, so it cannot be relied on while there are any. */
  errors: InputError[];
}
