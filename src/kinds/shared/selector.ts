import type { LabelSelector } from "../../api/generated/built-in.js";
import type { Field } from "../toolkit/field.js";
import { labelSelector } from "../toolkit/labels.js";

/** A label selector. The values of its expressions go unchecked in older releases, and where the stored one is at fault. */
export function ratchetedSelector(
  field: Field<LabelSelector>,
  storedAtFault: boolean = field.storedBreaks(labelSelector),
): void {
  labelSelector(field, storedAtFault || !field.release.has("selector-values-checked"));
}
