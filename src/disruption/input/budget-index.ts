import type { LabelSelector } from "../../api/generated/policy.js";
import { groupBy } from "../../api/group-by.js";
import { type Labels, matchesSelector } from "../../api/label-selector.js";
import { type Budget, compareNamed } from "../model.js";

/** The budgets that select a pod with these labels, in name order. */
export type BudgetIndex = (namespace: string, labels: Labels | undefined) => Budget[];

/** Stands for whatever value a label has. */
const ANY_VALUE = Symbol();

/** A label that every selected pod has, with one of these values. */
type Clue = readonly [key: string, values: readonly (string | typeof ANY_VALUE)[]];

function cluesOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Clue[] {
  const clues: Clue[] = Object.entries(matchLabels).map(([key, value]) => [key, [value]]);
  for (const { key, operator, values } of matchExpressions) {
    if (operator === "In") clues.push([key, [...new Set(values)]]);
    if (operator === "Exists") clues.push([key, [ANY_VALUE]]);
  }
  return clues;
}

class ByLabel {
  readonly byKey = new Map<string, Map<string | typeof ANY_VALUE, Budget[]>>();

  add([key, values]: Clue, budget: Budget): void {
    const byValue = this.byKey.get(key) ?? new Map<string | typeof ANY_VALUE, Budget[]>();
    this.byKey.set(key, byValue);
    for (const value of values) {
      const budgets = byValue.get(value);
      if (budgets) budgets.push(budget);
      else byValue.set(value, [budget]);
    }
  }

  count([key, values]: Clue): number {
    return values.reduce((sum, value) => sum + (this.byKey.get(key)?.get(value)?.length ?? 0), 0);
  }
}

/** Files each budget under the clue that the fewest others share, so that a pod is tried against few selectors. */
function indexNamespace(budgets: readonly Budget[]): (labels: Labels | undefined) => Budget[] {
  const clues = budgets.map((budget) => ({ budget, clues: cluesOf(budget.spec.selector ?? {}) }));
  const [everyClue, filed] = [new ByLabel(), new ByLabel()];
  const withoutClue: Budget[] = [];
  for (const each of clues) for (const clue of each.clues) everyClue.add(clue, each.budget);
  for (const each of clues) {
    const [rarest] = each.clues.sort((left, right) => everyClue.count(left) - everyClue.count(right));
    if (rarest) filed.add(rarest, each.budget);
    else withoutClue.push(each.budget);
  }

  return (labels) => {
    const found: Budget[] = [];
    keepMatching(withoutClue, labels, found);
    for (const key in labels) {
      const byValue = filed.byKey.get(key);
      if (byValue === undefined) continue;
      keepMatching(byValue.get(labels[key] as string), labels, found);
      keepMatching(byValue.get(ANY_VALUE), labels, found);
    }
    return found.length > 1 ? found.sort(compareNamed) : found;
  };
}

function keepMatching(candidates: readonly Budget[] | undefined, labels: Labels | undefined, found: Budget[]): void {
  if (candidates === undefined) return;
  for (const budget of candidates) {
    if (budget.spec.selector && matchesSelector(budget.spec.selector, labels)) found.push(budget);
  }
}

export function indexBudgets(budgets: readonly Budget[]): BudgetIndex {
  const grouped = groupBy(budgets, ({ namespace }) => namespace);
  const byNamespace = new Map([...grouped].map(([namespace, own]) => [namespace, indexNamespace(own)]));
  return (namespace, labels) => byNamespace.get(namespace)?.(labels) ?? [];
}
