import type { LabelSelector, LabelSelectorRequirement } from "./generated/built-in.js";
import { getKey } from "./json.js";

export type Labels = Readonly<Record<string, string>>;

/** An empty selector matches everything. What an absent one means differs by kind, so that is left to the caller. */
export function matchesSelector(selector: LabelSelector, labels: Labels | undefined): boolean {
  const { matchLabels, matchExpressions } = selector;
  for (const key in matchLabels) if (getKey(labels, key) !== matchLabels[key]) return false;
  return matchExpressions?.every((requirement) => meets(requirement, getKey(labels, requirement.key))) ?? true;
}

function meets({ operator, values = [] }: LabelSelectorRequirement, value: string | undefined): boolean {
  const listed = value !== undefined && values.includes(value);
  if (operator === "In") return listed;
  if (operator === "NotIn") return !listed;
  return operator === "Exists" ? value !== undefined : operator === "DoesNotExist" && value === undefined;
}

export function isEmptySelector(selector: LabelSelector | undefined): boolean {
  return Object.keys(selector?.matchLabels ?? {}).length === 0 && !selector?.matchExpressions?.length;
}

/** A selector as kubectl's `-l` takes it. */
export function formatSelector({ matchLabels = {}, matchExpressions = [] }: LabelSelector): string {
  const requirements = matchExpressions.map(({ key, operator, values = [] }) => {
    if (operator === "Exists") return key;
    return operator === "DoesNotExist" ? `!${key}` : `${key} ${operator.toLowerCase()} (${values.join(",")})`;
  });
  return [...Object.entries(matchLabels).map(([key, value]) => `${key}=${value}`), ...requirements].join(",");
}
