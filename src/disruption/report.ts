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
  namespace: string;
  name: string;
  status: BudgetStatus;
}

/** The API server's answer to one eviction. */
export interface Eviction {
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
    | "eviction-denied";
  /** `namespace/name`. Absent only where an admission policy denies the eviction. */
  budget?: string;
  /** `namespace/name`. */
  pod: string;
  cause: string;
  fix: string;
  /** The part of the fix that is made in budgets. It is enough by itself. */
  changes: BudgetChange[];
  /** Where the budget or policy is written. */
  source?: Source;
}

export interface Drain {
  nodes: string[];
  completes: boolean;
  /** The rounds tried. In the last round of a blocked drain, nothing leaves. */
  rounds: number;
  /** The pods that leave in each round, as `namespace/name`. */
  timeline: string[][];
  blockers: Blocker[];
}

export interface DrainReport {
  kubeVersion: string;
  /** Before any drain. */
  budgets: BudgetResult[];
  /** The first round of each drain. */
  evictions: Eviction[];
  drains: Drain[];
  notes: Note[];
  /** What could not be used. The rest of the report leaves it out, so it cannot be relied on while there are any. */
  errors: InputError[];
}
