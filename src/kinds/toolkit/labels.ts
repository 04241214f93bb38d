// Labels, annotations and selectors, wherever they stand.
import type { LabelSelector, LabelSelectorRequirement } from "../../api/generated/built-in.js";
import type { Labels } from "../../api/label-selector.js";
import { labelValueErrors, qualifiedNameErrors } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import type { Field } from "./field.js";

const ANNOTATIONS_LIMIT = 256 * 1024;

/** The server's errors name the map, and not the entry. */
export function labels(map: Field<Labels>): void {
  for (const key in map.value) {
    const value = map.value[key] as string;
    for (const complaint of qualifiedNameErrors(key)) map.key(key).renamed().invalid(complaint, key);
    for (const complaint of labelValueErrors(value)) map.key(key).renamed().invalid(complaint);
  }
}

export function annotations(map: Field<Labels>): void {
  let size = 0;
  for (const key in map.value) {
    const value = map.value[key] as string;
    for (const complaint of qualifiedNameErrors(key.toLowerCase())) map.key(key).renamed().invalid(complaint, key);
    size += byteLength(key) + byteLength(value);
  }
  if (size > ANNOTATIONS_LIMIT) map.tooLong(ANNOTATIONS_LIMIT);
}

/** `anyValue` is for a release that does not check the values of expressions, or an object that was stored by one. */
export function labelSelector(selector: Field<LabelSelector>, anyValue: boolean = false): void {
  selector.at("matchLabels").check(labels);
  selector.at("matchExpressions").each(selectorRequirement);
  if (!anyValue) selectorValues(selector);
}

export function selectorValues(selector: Field<LabelSelector>): void {
  selector.at("matchExpressions").each((each) => each.at("values").each((value) => value.matches(labelValueErrors)));
}

export function selectorRequirement(expression: Field<LabelSelectorRequirement>): void {
  const { operator } = expression.value;
  const values = expression.at("values");
  if (operator === "In" || operator === "NotIn") {
    values.required("must be specified when `operator` is 'In' or 'NotIn'");
  } else if (operator === "Exists" || operator === "DoesNotExist") {
    values.absent("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
  } else expression.at("operator").invalid("not a valid selector operator");
  expression.at("key").matches(qualifiedNameErrors);
}
