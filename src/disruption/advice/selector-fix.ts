// A budget that goes by replicas cannot be computed while it selects a pod whose owner has none. A selector can leave it out.
import type { LabelSelectorRequirement } from "../../api/generated/policy.js";
import { getKey } from "../../api/json.js";
import { firstFew } from "../../api/text.js";
import { cannotBeComputed, withPods } from "../budget-status.js";
import { type Pod, workloadOf } from "../model.js";
import type { Claim } from "./claim.js";

/** Every Job's pods have one of these, so they also leave out the Jobs to come. */
const JOB_LABELS = ["batch.kubernetes.io/job-name", "job-name"];
/** The values of these change with the next run or rollout. */
const PASSING_LABEL = /uid|hash|generation/;

export interface Narrowing {
  /** What the drain would ask of the budget without those pods. */
  readonly claim: Claim;
  /** Such as "the pods of Job/migrate". */
  readonly leftOut: string;
  /** Undefined if no label tells them from the others. */
  readonly requirement: LabelSelectorRequirement | undefined;
}

function requirementAgainst(culprits: readonly Pod[], kept: readonly Pod[]): LabelSelectorRequirement | undefined {
  const keys = [...JOB_LABELS, ...Object.keys(culprits[0]?.labels ?? {})].filter(
    (key) => !PASSING_LABEL.test(key) && culprits.every(({ labels }) => getKey(labels, key) !== undefined),
  );
  const theirs = keys.find((key) => kept.every(({ labels }) => getKey(labels, key) === undefined));
  if (theirs !== undefined) return { key: theirs, operator: "DoesNotExist" };
  for (const key of keys) {
    const values = new Set(culprits.map(({ labels }) => getKey(labels, key)));
    if (!kept.some(({ labels }) => values.has(getKey(labels, key))))
      return { key, operator: "NotIn", values: [...values] as string[] };
  }
  return undefined;
}

export function narrowingOf({ budget, pods, prospects }: Claim): Narrowing | undefined {
  if (!cannotBeComputed(budget.spec, budget.tally)) return undefined;
  const isCulprit = ({ owner }: Pod): boolean => typeof owner?.scale === "string";
  const [culprits, kept] = [budget.pods.filter(isCulprit), budget.pods.filter((pod) => !isCulprit(pod))];
  // An owner that is only missing from the input may well have a scale.
  if (!kept.some(({ owner }) => owner) || culprits.some(({ owner }) => owner?.lacks)) return undefined;
  return {
    claim: { budget: withPods(budget, kept), pods: pods.filter((pod) => !isCulprit(pod)), prospects },
    leftOut: `the pods of ${firstFew([...new Set(culprits.map(workloadOf))], (name) => name.replace("/", " "))}`,
    requirement: requirementAgainst(culprits, kept),
  };
}
