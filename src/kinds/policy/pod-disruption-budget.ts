import type { LabelSelector, PodDisruptionBudget, PodDisruptionBudgetSpec } from "../../api/generated/policy.js";
import { isEmptySelector } from "../../api/label-selector.js";
import { pathSegmentErrors } from "../../api/names.js";
import type { Release } from "../../releases/release.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";
import { conditions } from "../toolkit/conditions.js";
import type { Field } from "../toolkit/field.js";
import { labelSelector, selectorValues } from "../toolkit/labels.js";
import { atMostAll, countOrPercent } from "../toolkit/numbers.js";

/** An empty selector picks every pod in v1 and none in v1beta1. Each version writes the other's with this label. */
const EMPTY_SELECTOR_MARKER = "pdb.kubernetes.io/deprecated-v1beta1-empty-selector-match";
const COUNTS = ["disruptionsAllowed", "currentHealthy", "desiredHealthy", "expectedPods"] as const;
const FIELDS: readonly GatedField<PodDisruptionBudgetSpec>[] = [
  gated("PDBUnhealthyPodEvictionPolicy", "unhealthyPodEvictionPolicy", (spec) => [spec]),
];

export function hasUnhealthyPodPolicy(release: Release): boolean {
  return release.has("PDBUnhealthyPodEvictionPolicy");
}

/** A selector written in one version of the kind, as the other version, or the same one, gives it back. */
export function convertBudgetSelector(selector: LabelSelector, from: string, to: string): LabelSelector {
  const marked = (operator: "Exists" | "DoesNotExist") => ({
    matchExpressions: [{ key: EMPTY_SELECTOR_MARKER, operator }],
  });
  const { matchExpressions = [], ...labels } = selector;
  const others = matchExpressions.filter(({ key }) => key !== EMPTY_SELECTOR_MARKER);
  const stripped = others.length > 0 ? { ...labels, matchExpressions: others } : labels;
  if (!isEmptySelector(stripped)) return stripped;
  const picksNone =
    from === "policy/v1beta1"
      ? matchExpressions.length === 0
      : matchExpressions.length === 1 && matchExpressions[0]?.operator === "Exists";
  if (to === "policy/v1beta1") return picksNone ? {} : marked("DoesNotExist");
  return picksNone ? marked("Exists") : {};
}

export function budgetSpec(spec: Field<PodDisruptionBudgetSpec>): void {
  const { minAvailable, maxUnavailable } = spec.value;
  if (minAvailable !== undefined && maxUnavailable !== undefined) {
    spec.invalid("minAvailable and maxUnavailable cannot be both set", { minAvailable, maxUnavailable });
  }
  spec.at("minAvailable").check(countOrPercent).check(atMostAll);
  spec.at("maxUnavailable").check(countOrPercent).check(atMostAll);
  const selector = spec.at("selector").check(labelSelector, true);
  if (spec.release.has("selector-values-checked")) selector.ratchet(selectorValues);
  spec.at("unhealthyPodEvictionPolicy").oneOf(["AlwaysAllow", "IfHealthyBudget"]);
}

export const podDisruptionBudgetStrategy: Strategy<PodDisruptionBudget> = {
  // The server checks a budget's name no further than any part of a URL.
  nameRule: pathSegmentErrors,
  metadataLast: true,
  generation: ["spec"],
  newStatus: () => Object.fromEntries(COUNTS.map((count) => [count, 0])),

  defaults({ apiVersion, spec }) {
    if (spec.selector) spec.selector = convertBudgetSelector(spec.selector, apiVersion, apiVersion);
  },

  prepare: ({ spec }, context) => dropGated(FIELDS, spec, context.oldObject?.spec, context),

  validate: (budget) => budgetSpec(budget.at("spec")),

  validateStatus(budget) {
    const status = budget.at("status");
    status.at("conditions").check(conditions);
    // v1beta1 takes any counts.
    if (budget.value.apiVersion !== "policy/v1beta1") for (const count of COUNTS) status.at(count).atLeast(0);
  },
};
