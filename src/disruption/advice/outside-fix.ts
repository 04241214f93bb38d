// Ways out that leave a budget's protection as it is.
import type { Blocker } from "../report.js";
import type { BudgetRun } from "../budget-run.js";
import { cannotBeComputed, countsAsHealthy, countsOf } from "../budget-status.js";
import { least } from "../least.js";
import type { Budget, Tally } from "../model.js";
import type { Simulation, WhatIf } from "../simulation.js";
import { type Claim, worksWith } from "./claim.js";
import { narrowingOf } from "./selector-fix.js";

/** A fix that works by the budget's own arithmetic. `whatIf` is there if it also needs room for pods. */
export interface OutsideFix {
  readonly text: string;
  readonly whatIf?: WhatIf;
}

/** Beyond this many more replicas, a percentage is what is wrong. */
const MOST_EXTRA_REPLICAS = 100;

function withMore(budget: Budget, { pods = 0, healthy = 0, replicas = 0 }: Partial<Tally>): Budget {
  const { tally } = budget;
  return {
    ...budget,
    tally: { ...tally, pods: tally.pods + pods, healthy: tally.healthy + healthy, replicas: tally.replicas + replicas },
  };
}

/** A lone pod goes in the first round or never, whatever becomes of its replacement. */
function ifSeveral({ pods, budget }: Claim, edited: Budget): WhatIf | undefined {
  return pods.length > 1 ? { edits: new Map([[budget, edited]]) } : undefined;
}

/** More replicas help `minAvailable` only. */
function replicasFix(claim: Claim): OutsideFix | undefined {
  const { budget, pods, prospects } = claim;
  const { spec, tally, podsPerScale } = budget;
  const [scale] = podsPerScale.keys();
  const like = budget.pods.find(({ owner }) => owner?.scale === scale);
  if (spec.minAvailable === undefined || scale === undefined || like === undefined || podsPerScale.size > 1)
    return undefined;
  if (cannotBeComputed(spec, tally) || !pods.every(prospects.isReplaced)) return undefined;
  const count = least(countsOf(spec, tally).desiredHealthy + MOST_EXTRA_REPLICAS, (more) =>
    worksWith(claim, (each) => withMore(each, { pods: more, healthy: more, replicas: more })),
  );
  if (count === undefined) return undefined;
  const edits = new Map([[budget, withMore(budget, { pods: count, replicas: count })]]);
  return { text: `raise ${scale.setBy} to ${scale.replicas + count}`, whatIf: { edits, replicas: { like, count } } };
}

/** Pods elsewhere that the budget waits for: those that are not ready, and those that its workloads are short of. */
function readinessFix(claim: Claim): OutsideFix | undefined {
  const { budget, pods } = claim;
  const unreadyHere = pods.filter((pod) => !countsAsHealthy(pod, budget)).length;
  const healthy = least(budget.tally.replicas - budget.tally.healthy - unreadyHere, (more) =>
    worksWith(claim, (each) => withMore(each, { healthy: more })),
  );
  if (healthy === undefined) return undefined;
  return { text: `get ${healthy} more of its pods ready`, whatIf: ifSeveral(claim, withMore(budget, { healthy })) };
}

function admissionFix(run: BudgetRun, claim: Claim, { admission }: Simulation): OutsideFix | undefined {
  const admitted = run.lost().find((pod) => admission.replacementRefusal(pod) !== undefined)?.owner;
  if (admitted === undefined) return undefined;
  const { isReplaced, comesBack } = claim.prospects;
  const prospects = {
    isReplaced: (pod) => pod.owner === admitted || isReplaced(pod),
    comesBack: (pod) => (pod.owner === admitted ? pod.healthy : comesBack(pod)),
  } satisfies Claim["prospects"];
  if (!worksWith({ ...claim, prospects }, (same) => same)) return undefined;
  return {
    text: `change the pods of ${admitted.kind} ${admitted.name} so that they are admitted`,
    whatIf: { admitted },
  };
}

/** Where a selector can leave the pods out as they are, that is the fix of the budget itself. */
function labelFix(claim: Claim): OutsideFix | undefined {
  const narrowing = narrowingOf(claim);
  if (!narrowing || narrowing.requirement || !worksWith(narrowing.claim, (same) => same)) return undefined;
  const text = `give ${narrowing.leftOut} labels that the selector leaves out (it then no longer protects them)`;
  return { text, whatIf: ifSeveral(claim, narrowing.claim.budget) };
}

export function outsideFix(
  run: BudgetRun,
  code: Blocker["code"],
  claim: Claim,
  simulation: Simulation,
): OutsideFix | undefined {
  if (code === "budget-too-strict") return replicasFix(claim);
  if (code === "pod-not-replaced") return admissionFix(run, claim, simulation);
  return code === "budget-not-computable" ? labelFix(claim) : readinessFix(claim);
}
