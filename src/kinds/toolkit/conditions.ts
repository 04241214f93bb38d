import type { Condition } from "../../api/generated/policy.js";
import { complaints, nameRule, qualifiedNameErrors } from "../../api/names.js";
import type { Field } from "./field.js";

const REASON = nameRule(
  "[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?",
  Infinity,
  "a condition reason must start with alphabetic character, optionally followed by a string of alphanumeric characters or '_,:', and must end with an alphanumeric character or '_'",
  ["my_name", "MY_NAME", "MyName", "ReasonA,ReasonB", "ReasonA:ReasonB"],
);

/** A status's conditions, in the form that newer kinds share. */
export function conditions(list: Field<Condition[]>): void {
  const types = new Set<string>();
  list.each((condition) => {
    condition.at("type").unique(types).matches(qualifiedNameErrors);
    condition.at("status").oneOf(["False", "True", "Unknown"]);
    condition.at("observedGeneration").atLeast(0, "must be greater than or equal to zero");
    condition.at("lastTransitionTime").required();
    condition
      .at("reason")
      .required()
      .matches((reason) => complaints(REASON, reason))
      .maxBytes(1024);
    condition.at("message").maxBytes(32 * 1024);
  });
}
