import { invalid } from "../../../api/field-error.js";
import type { PodTrial, Rule } from "../rule.js";

/** `runtimeClass`. A Pod that names none always passes. */
export const runtimeClass: Rule<PodTrial> = {
  fill({ policy, pod }) {
    const name = policy.spec.runtimeClass?.defaultRuntimeClassName;
    if (name !== undefined) pod.spec.runtimeClassName ??= name;
  },
  check({ policy, pod }) {
    const name = pod.spec.runtimeClassName;
    const strategy = policy.spec.runtimeClass;
    if (name === undefined || strategy === undefined) return [];
    const allowed = strategy.allowedRuntimeClassNames?.some((each) => each === "*" || each === name);
    return allowed ? [] : [invalid(["spec", "runtimeClassName"], name, "")];
  },
};
