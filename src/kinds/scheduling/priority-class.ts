import type { PriorityClass } from "../../api/generated/built-in.js";
import { getKey } from "../../api/json.js";
import type { Strategy } from "../strategy.js";
import { forbidChange } from "../toolkit/updates.js";

export const priorityClassStrategy: Strategy<PriorityClass> = {
  defaults(priorityClass) {
    priorityClass.preemptionPolicy ??= "PreemptLowerPriority";
  },
  generation: [],
  validate(priorityClass) {
    const name = priorityClass.at("metadata").at("name");
    const value = priorityClass.at("value");
    const preemption = priorityClass.at("preemptionPolicy");
    if (priorityClass.isUpdate) {
      forbidChange(
        value.release.has("misprinted-paths-mended") ? value : value.renamed("Value"),
        "may not be changed in an update.",
      );
      preemption.immutable();
      return;
    }
    if (name.value?.startsWith("system-")) {
      const fault = systemClassFault(name.value, priorityClass.value);
      if (fault)
        name.forbidden(`priority class names with 'system-' prefix are reserved for system use only. error: ${fault}`);
    } else if (value.value > HIGHEST_FOR_USERS)
      value.forbidden(`maximum allowed value of a user defined priority is ${HIGHEST_FOR_USERS}`);
    preemption.required().oneOf(["PreemptLowerPriority", "Never"]);
  },
};

const HIGHEST_FOR_USERS = 1_000_000_000;
const SYSTEM_CLASSES = { "system-cluster-critical": 2_000_000_000, "system-node-critical": 2_000_001_000 };

function systemClassFault(name: string, { value, globalDefault }: PriorityClass): string | undefined {
  const fixed = getKey(SYSTEM_CLASSES, name);
  if (fixed === undefined) return `${name} is not a known system priority class`;
  if (value !== fixed) return `value of ${name} PriorityClass must be ${fixed}`;
  return globalDefault ? `globalDefault of ${name} PriorityClass must be false` : undefined;
}
