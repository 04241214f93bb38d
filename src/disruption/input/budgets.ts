import { aggregate, formatFieldError } from "../../api/field-error.js";
import type { PodDisruptionBudget } from "../../api/generated/policy.js";
import { isEmptySelector } from "../../api/label-selector.js";
import { budgetSpec, convertBudgetSelector } from "../../kinds/policy/pod-disruption-budget.js";
import { inspect } from "../../kinds/toolkit/field.js";
import { NEWEST_VERIFIED } from "../../releases/release.js";
import { type Budget, compareNamed, type Written } from "../model.js";
import { Malformed } from "../../manifest/fields.js";
import type { Inventory } from "./inventory.js";

function readBudget(inventory: Inventory, written: Written): Budget {
  const stored = inventory.decode(written, { noteUnknownFields: true }) as PodDisruptionBudget;
  // A newer cluster may know more policies for unhealthy pods, so an unknown one is no error.
  const spec = { ...stored.spec, unhealthyPodEvictionPolicy: undefined };
  const errors = inspect({ spec }, undefined, NEWEST_VERIFIED, (budget) => budgetSpec(budget.at("spec")));
  if (errors[0]) throw new Malformed(aggregate(errors.map(formatFieldError)), errors[0].path);
  const selector = stored.spec.selector && convertBudgetSelector(stored.spec.selector, stored.apiVersion, "policy/v1");
  const { namespace, name, manifest } = written;
  return {
    namespace,
    name,
    manifest,
    spec: { ...stored.spec, selector },
    stored,
    guards: inventory.engine.cluster.release.has("empty-budget-selector-guards") || !isEmptySelector(selector),
    pods: [],
    tally: { pods: 0, healthy: 0, replicas: 0, withoutScale: 0 },
    podsPerScale: new Map(),
  };
}

/** The input's budgets in order, with no pods counted yet. */
export function readBudgets(inventory: Inventory): Budget[] {
  return inventory.read("PodDisruptionBudget.policy", (written) => readBudget(inventory, written)).sort(compareNamed);
}
