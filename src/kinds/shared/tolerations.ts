import type { Toleration } from "../../api/generated/built-in.js";
import { labelValueErrors, qualifiedNameErrors } from "../../api/names.js";
import type { Field } from "../toolkit/field.js";

export const TAINT_EFFECTS: readonly string[] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];

const compares = ({ operator }: Toleration): boolean => operator === "Lt" || operator === "Gt";

export function tolerations(list: Field<Toleration[]>): void {
  const mayCompare = list.release.has("TaintTolerationComparisonOperators") || list.stored?.some(compares);
  list.each((toleration) => {
    const { key, operator = "", value = "", effect, tolerationSeconds } = toleration.value;
    const operatorField = toleration.at("operator").or("");
    toleration.at("key").matches(qualifiedNameErrors);
    if (!key && operator !== "Exists") {
      operatorField.invalid('operator must be Exists when `key` is empty, which means "match all values and all keys"');
    }
    if (tolerationSeconds !== undefined && effect !== "NoExecute") {
      toleration.at("effect").or("").invalid("effect must be 'NoExecute' when `tolerationSeconds` is set");
    }
    toleration.at("effect").oneOf(TAINT_EFFECTS);

    // Kubernetes oddity: the operator is blamed for the value.
    const blamed = toleration.at("value").renamed("operator");
    if (operator === "Exists") blamed.must((text) => text === "", "value must be empty when `operator` is 'Exists'");
    else if (operator === "Equal" || operator === "") {
      const complaints = labelValueErrors(value);
      if (complaints.length > 0) blamed.invalid(complaints.join(";"));
    } else if (mayCompare && compares(toleration.value)) {
      toleration.at("value").or("").must(isInt64, "must be a valid decimal integer in canonical form");
    } else operatorField.unsupported(["Equal", "Exists"]);
  });
}

function isInt64(text: string): boolean {
  return /^(?:0|-?[1-9]\d{0,18})$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text);
}
