import { type FieldError, type FieldPath, forbiddenField, invalid, required } from "./field-error.js";
import type { LabelSelector, LabelSelectorRequirement } from "./generated/built-in.js";
import { getKey } from "./json.js";
import { labelValueErrors, qualifiedNameErrors } from "./names.js";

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

export function labelErrors(labels: Labels | undefined, path: FieldPath): FieldError[] {
  const errors: FieldError[] = [];
  for (const [key, value] of Object.entries(labels ?? {})) {
    for (const complaint of qualifiedNameErrors(key)) errors.push(invalid(path, key, complaint));
    for (const complaint of labelValueErrors(value)) errors.push(invalid(path, value, complaint));
  }
  return errors;
}

export function selectorErrors(selector: LabelSelector | undefined, path: FieldPath): FieldError[] {
  return [
    ...labelErrors(selector?.matchLabels, [...path, "matchLabels"]),
    ...(selector?.matchExpressions ?? []).flatMap((each, i) =>
      requirementErrors(each, [...path, "matchExpressions", i]),
    ),
  ];
}

function requirementErrors({ key, operator, values = [] }: LabelSelectorRequirement, path: FieldPath): FieldError[] {
  const errors: FieldError[] = [];
  const valuesPath = [...path, "values"];
  if (operator === "In" || operator === "NotIn") {
    if (values.length === 0) errors.push(required(valuesPath, "must be specified when `operator` is 'In' or 'NotIn'"));
  } else if (operator !== "Exists" && operator !== "DoesNotExist") {
    errors.push(invalid([...path, "operator"], operator, "not a valid selector operator"));
  } else if (values.length > 0) {
    errors.push(forbiddenField(valuesPath, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'"));
  }
  return [
    ...errors,
    ...qualifiedNameErrors(key).map((complaint) => invalid([...path, "key"], key, complaint)),
    ...values.flatMap((value, i) => labelValueErrors(value).map((each) => invalid([...valuesPath, i], value, each))),
  ];
}
