import { groupBy } from "../api/group-by.js";
import { remembered } from "../api/memo.js";
import { counted } from "../api/text.js";
import { sourceOf } from "../manifest/source.js";
import type { Release } from "../releases/release.js";
import { budgetFix, deletionFix } from "./advice/budget-fix.js";
import type { Claim } from "./advice/claim.js";
import type { Explanation } from "./advice/explanation.js";
import { denied, held } from "./advice/hindrances.js";
import { outsideFix } from "./advice/outside-fix.js";
import { overlap } from "./advice/overlap.js";
import { type BudgetRun, letsAllGo, type Prospects } from "./budget-run.js";
import { causeOf, type Evidence } from "./causes.js";
import { guardsOf } from "./eviction.js";
import type { InputNode } from "./input/nodes.js";
import { type Budget, idOf, type Pod } from "./model.js";
import type { Blocker, Drain } from "./report.js";
import type { Outcome, Simulation, WhatIf } from "./simulation.js";

/** How often the fixes are loosened for replacements that turn out to find no node, before the budgets are given up. */
const MOST_TRIES = 6;

/** Trying a way out costs as much as the drain. It is done for this many evictions, or else this many times. */
const TRIED = { evictions: 20_000, times: 5 };

/** One blocked drain. */
export interface Blocked extends Evidence {
  readonly simulation: Simulation;
  readonly smallestSurge: Drain["smallestSurge"];
  /** Every replacement finds a node, those of the pods that stay too. So a budget's own arithmetic says if a fix works. */
  readonly hasRoom: boolean;
}

const keptIn = ({ stuck }: Outcome): Set<Pod> => new Set(stuck.filter(({ refusal }) => refusal).map(({ pod }) => pod));

const isPendingIn = (outcome: Outcome | undefined, pod: Pod): boolean =>
  outcome?.relocation?.newcomers.get(pod)?.state === "pending";

function editsOf(explanations: Iterable<Explanation>): Map<Budget, Budget | null> {
  const edits = new Map<Budget, Budget | null>();
  for (const { edits: own } of explanations) {
    for (const { budget, edited } of own) if (edits.get(budget) !== null) edits.set(budget, edited);
  }
  return edits;
}

/** Gives the explanations that would still hold a pod. Undefined once too much has been tried. */
function trying(
  simulation: Simulation,
  explanations: ReadonlyMap<Pod, Explanation>,
): (whatIf: WhatIf) => ReadonlySet<Explanation | undefined> | undefined {
  const run = (whatIf: WhatIf) => new Set(simulation.run(whatIf).stuck.map(({ pod }) => explanations.get(pod)));
  const bySurge = new Map<number, Set<Explanation | undefined>>();
  let left = Math.max(TRIED.times, TRIED.evictions / simulation.pods.length);
  return (whatIf) => {
    if (whatIf.surge !== undefined) return remembered(bySurge, whatIf.surge, () => run(whatIf));
    return left-- >= 1 ? run(whatIf) : undefined;
  };
}

/** Explains the pods that drains leave behind. */
export class Blockers {
  /** Most nodes hold one healthy pod of a budget, and the reason why it stays is the same on each. */
  private readonly forLonePod = new Map<Budget, Explanation>();

  constructor(
    private readonly nodes: ReadonlyMap<string, InputNode>,
    private readonly release: Release,
  ) {}

  of(blocked: Blocked): Blocker[] {
    const { simulation, outcome } = blocked;
    if (outcome.stuck.length === 0) return [];
    const { explanations, trial } = this.explainAndTry(blocked);
    const [keptBefore, keptAfter] = [keptIn(outcome), keptIn(trial ?? outcome)];
    const knockOn = trial?.stuck.find(({ pod, run }) => run && !keptBefore.has(pod))?.run?.budget;

    const keptUnder = trying(simulation, explanations);
    const fixes = new Map<Explanation, string>();
    for (const [explanation, pods] of groupBy(explanations.keys(), (pod) => explanations.get(pod) as Explanation)) {
      const { code, fix, outside, edits } = explanation;
      const surge = code === "replacement-pending" ? blocked.smallestSurge?.nodes : undefined;
      const better =
        surge === undefined
          ? outside
          : { text: `add ${counted(surge, "node")} first (--surge ${surge})`, whatIf: { surge } };
      const whatIf: WhatIf | undefined = better?.whatIf;
      const isSettled = !whatIf || !simulation.ground || (blocked.hasRoom && !whatIf.replicas);
      const holdsUp = better && (isSettled || keptUnder(whatIf)?.has(explanation) === false);
      const homeless = pods.filter((pod) => isPendingIn(trial, pod) && !isPendingIn(outcome, pod)).length;
      const caveats = [
        homeless > 0 && `${counted(homeless, "more replacement has", "more replacements have")} no node`,
        edits.length === 0 && trial && pods.some((pod) => keptAfter.has(pod)) && "a budget keeps the pod",
        knockOn && `budget ${idOf(knockOn)} blocks the drain`,
      ].filter(Boolean);
      const inFull = caveats.length > 0 ? `${fix}, after which ${caveats.join(" and ")}` : fix;
      fixes.set(explanation, holdsUp ? `${better.text}, or ${inFull}` : inFull);
    }

    return [...explanations].map(([pod, explanation]) => {
      const { code, budget, cause, edits, source } = explanation;
      const fix = fixes.get(explanation) ?? explanation.fix;
      return {
        code,
        ...(budget && { budget }),
        pod: idOf(pod),
        cause,
        fix,
        changes: edits.map(({ change }) => change),
        source,
      };
    });
  }

  /** A fix is worked out by its budget's arithmetic, and then tried in the whole drain, where replacements compete for room. */
  private explainAndTry(blocked: Blocked): { explanations: Map<Pod, Explanation>; trial?: Outcome } {
    const { simulation, outcome } = blocked;
    const isHindered = outcome.stuck.some(({ refusal }) => !refusal || refusal.policy);
    const lost = new Set<Pod>();
    const { isReplaced, comesBack } = outcome.prospects;
    const prospects = { isReplaced, comesBack: (pod: Pod) => !lost.has(pod) && comesBack(pod) };
    for (let tries = 1; ; tries++) {
      const explanations = this.explain(blocked, prospects, tries > MOST_TRIES);
      if (blocked.hasRoom && !isHindered) return { explanations };
      const trial = simulation.run({ edits: editsOf(new Set(explanations.values())), unhindered: true });
      const unfixed = [...keptIn(trial)].filter((pod) => explanations.get(pod)?.edits.length);
      if (unfixed.length === 0 || tries > MOST_TRIES) return { explanations, trial };
      // A pod that is still kept would fare no better than those that left before it.
      for (const pod of simulation.pods) if (!trial.prospects.comesBack(pod)) lost.add(pod);
      for (const pod of unfixed) lost.add(pod);
    }
  }

  private explain(blocked: Blocked, prospects: Prospects, givesUp: boolean): Map<Pod, Explanation> {
    const drained = groupBy(
      blocked.simulation.pods.flatMap((pod) => pod.budgets.map((budget) => ({ budget, pod }))),
      ({ budget }) => budget,
    );
    const claims = new Map<Budget, Claim>();
    const claimOn = (budget: Budget): Claim =>
      remembered(claims, budget, () => ({ budget, pods: drained.get(budget)?.map(({ pod }) => pod) ?? [], prospects }));
    const granted = new Map<Claim, boolean>();
    const isGranted = (claim: Claim) =>
      remembered(granted, claim, ({ budget, pods }) => letsAllGo(budget, pods, prospects));
    const bySituation = new Map<string, Explanation>();

    return new Map(
      blocked.outcome.stuck.map(({ pod, refusal, run }) => {
        if (refusal === undefined) return [pod, held(pod, this.nodes.get(pod.node))];
        if (refusal.policy) return [pod, denied(refusal.message, refusal.policy)];
        const guards = guardsOf(pod);
        const explain = () =>
          run
            ? this.keptBy(run, pod, claimOn(run.budget), blocked, givesUp)
            : overlap(guards.map(claimOn), isGranted, this.release);
        return [pod, remembered(bySituation, `${pod.healthy} ${guards.map(idOf).join(" ")}`, explain)];
      }),
    );
  }

  private keptBy(run: BudgetRun, pod: Pod, claim: Claim, blocked: Blocked, givesUp: boolean): Explanation {
    const { budget } = run;
    const isUntouched = run.tally.healthy === budget.tally.healthy && !budget.stored.status?.disruptedPods;
    const isLone = claim.pods.length === 1 && pod.healthy && isUntouched && !givesUp;
    const known = isLone && this.forLonePod.get(budget);
    if (known) return known;

    const cause = causeOf(run, pod.healthy, blocked);
    const edit = givesUp ? deletionFix(budget) : budgetFix(claim, this.release);
    const outside = outsideFix(run, cause.code, claim, blocked.simulation);
    const explanation = {
      budget: idOf(budget),
      ...cause,
      fix: edit.text,
      edits: [edit],
      outside,
      source: sourceOf(budget.manifest),
    };
    if (isLone) this.forLonePod.set(budget, explanation);
    return explanation;
  }
}
