// Rules that only an update can break, or be spared.
import type { Field, Rule } from "./field.js";

/** As `immutable`, where the server's type of error is Forbidden. */
export function forbidChange<T>(field: Field<T>, detail: string): void {
  if (field.changed) field.forbidden(detail);
}

/** An update that leaves the field as it is need not keep the rule. */
export function ifChanged<T>(field: Field<T>, rule: Rule<NonNullable<T>>): void {
  if (!field.isUpdate || field.changed) field.check(rule);
}
