import { type FieldError, type FieldPath, formatPath, invalid, unsupported } from "../../api/field-error.js";
import type { LabelSelector, PodDisruptionBudget, PodDisruptionBudgetSpec } from "../../api/generated/policy.js";
import { isEmptySelector, selectorErrors } from "../../api/label-selector.js";
import { pathSegmentErrors } from "../../api/names.js";
import { statusErrors } from "../../policy/validity/status.js";
import type { Release } from "../../releases/release.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import type { Strategy } from "../strategy.js";

/** An empty selector picks every pod in v1 and none in v1beta1. Each version writes the other's with this label. */
const EMPTY_SELECTOR_MARKER = "pdb.kubernetes.io/deprecated-v1beta1-empty-selector-match";
const PERCENT_RULE =
  "a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')";
const NOT_NEGATIVE = "must be greater than or equal to 0";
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

function amountErrors(amount: number | string | undefined, path: FieldPath): FieldError[] {
  if (typeof amount !== "string")
    return amount !== undefined && amount < 0 ? [invalid(path, amount, NOT_NEGATIVE)] : [];
  if (!/^[0-9]+%$/.test(amount)) return [invalid(path, amount, PERCENT_RULE)];
  return Number.parseInt(amount, 10) > 100 ? [invalid(path, amount, "must not be greater than 100%")] : [];
}

export function budgetSpecErrors(spec: PodDisruptionBudgetSpec): FieldError[] {
  const { minAvailable, maxUnavailable, selector, unhealthyPodEvictionPolicy: policy } = spec;
  const policies = ["AlwaysAllow", "IfHealthyBudget"];
  return [
    ...(minAvailable !== undefined && maxUnavailable !== undefined
      ? [invalid(["spec"], { minAvailable, maxUnavailable }, "minAvailable and maxUnavailable cannot be both set")]
      : []),
    ...amountErrors(minAvailable, ["spec", "minAvailable"]),
    ...amountErrors(maxUnavailable, ["spec", "maxUnavailable"]),
    ...selectorErrors(selector, ["spec", "selector"]),
    ...(policy === undefined || policies.includes(policy)
      ? []
      : [unsupported(["spec", "unhealthyPodEvictionPolicy"], policy, policies)]),
  ];
}

function budgetStatusErrors({ apiVersion, status }: PodDisruptionBudget): FieldError[] {
  if (status === undefined) return [];
  // v1beta1 takes any counts.
  const negative = apiVersion === "policy/v1beta1" ? [] : COUNTS.filter((count) => status[count] < 0);
  return [
    ...statusErrors({ conditions: status.conditions }),
    ...negative.map((count) => invalid(["status", count], status[count], NOT_NEGATIVE)),
  ];
}

const isAboutSelectorValue = ({ path }: FieldError): boolean => /\.values\[\d+\]$/.test(formatPath(path));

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

  validate(budget, { release, oldObject }) {
    const anyValue =
      !release.has("selector-values-checked") ||
      (oldObject && budgetSpecErrors(oldObject.spec).some(isAboutSelectorValue));
    budget.report(budgetSpecErrors(budget.value.spec).filter((error) => !(anyValue && isAboutSelectorValue(error))));
  },
  validateStatus: (budget) => budget.report(budgetStatusErrors(budget.value)),
};
