// One drain, which can be run any number of times: as it is, in another course, or with a fix.
import type { DrainAdmission } from "./admission.js";
import type { Prospects } from "./budget-run.js";
import { type Budget, isSound, type Owner, type Pod } from "./model.js";
import { type Course, PLAIN_COURSE } from "./placement/chance.js";
import { needsItsName } from "./placement/controllers.js";
import type { Ground } from "./placement/ground.js";
import { type Newcomer, Relocation } from "./placement/relocation.js";
import { waitingIn } from "./placement/summary.js";
import { type Rounds, type Rules, runRounds } from "./rounds.js";

/** How a run differs from the drain that was asked for. */
export interface WhatIf {
  readonly surge?: number;
  readonly course?: Course;
  /** Budgets to use in place of others. `null` deletes one. */
  readonly edits?: ReadonlyMap<Budget, Budget | null>;
  /** More replicas like this pod, which are ready if they find a node. */
  readonly replicas?: { readonly like: Pod; readonly count: number };
  /** The pods of this controller are admitted. */
  readonly admitted?: Owner;
  /** No policy denies an eviction, and no evicted pod is held. */
  readonly unhindered?: boolean;
}

export interface Outcome extends Rounds {
  readonly prospects: Prospects;
  readonly relocation: Relocation | undefined;
  /** The replacements that wait in the end. */
  readonly waiting: readonly Newcomer[];
}

function replacedUnder({ admitted, unhindered }: WhatIf, isAdmitted: (pod: Pod) => boolean): (pod: Pod) => boolean {
  return (pod) => {
    if (pod.heldBy && !unhindered && needsItsName(pod)) return false;
    return (admitted !== undefined && pod.owner === admitted) || isAdmitted(pod);
  };
}

export class Simulation {
  constructor(
    readonly nodes: readonly string[],
    /** Those that it tries to evict, in order. */
    readonly pods: readonly Pod[],
    readonly surge: number,
    readonly admission: DrainAdmission,
    readonly ground: Ground | undefined,
  ) {}

  /** `inspect` is called while the nodes are as the drain leaves them. */
  run(whatIf: WhatIf = {}, inspect?: (outcome: Outcome) => void): Outcome {
    const { ground } = this;
    const work = (): Outcome => {
      const { surge = this.surge, course = PLAIN_COURSE, replicas } = whatIf;
      const relocation =
        ground && new Relocation(ground, course, replacedUnder(whatIf, this.admission.makesReplacement));
      const rules = this.rulesOf(whatIf, relocation);
      relocation?.begin(this.nodes, surge);
      if (replicas) this.addReplicas(replicas, relocation);
      const rounds = runRounds(course.order([...this.pods]), rules, relocation);
      const outcome = { ...rounds, prospects: rules, relocation, waiting: relocation ? waitingIn(relocation) : [] };
      inspect?.(outcome);
      return outcome;
    };
    return ground ? ground.scheduler.trial(work) : work();
  }

  private addReplicas({ like, count }: NonNullable<WhatIf["replicas"]>, relocation: Relocation | undefined): void {
    const demand = this.ground?.wishOf(like)?.demand;
    if (!demand) return;
    // A new replica of a StatefulSet gets claims of its own.
    const fresh = needsItsName(like) ? { ...demand, volumes: [] } : demand;
    for (let i = 0; i < count; i++)
      relocation?.enqueue({ ...like, node: "", healthy: false, resident: undefined }, fresh);
  }

  private rulesOf(whatIf: WhatIf, relocation: Relocation | undefined): Rules {
    const { admission } = this;
    const { edits, unhindered } = whatIf;

    const edited = (budget: Budget, pod: Pod): Budget | [] => {
      const other = edits?.get(budget);
      if (other === undefined) return budget;
      return other && (other.pods === budget.pods || other.pods.includes(pod)) ? other : [];
    };
    return {
      isHeld: (pod) => pod.heldBy !== undefined && !unhindered,
      budgetsOf: (pod) => (edits ? pod.budgets.flatMap((budget) => edited(budget, pod)) : pod.budgets),
      evictionRefusal: (pod) => (unhindered ? undefined : admission.evictionRefusal(pod)),
      isReplaced: replacedUnder(whatIf, admission.isReplaced),
      // Of a pod that has not left, the best is assumed.
      comesBack: (pod) => (relocation?.newcomers.has(pod) ? relocation.isReady(pod) : isSound(pod)),
    };
  }
}
