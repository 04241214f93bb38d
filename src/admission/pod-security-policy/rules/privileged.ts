import { invalid } from "../../../api/field-error.js";
import type { ContainerTrial, Rule } from "../rule.js";

/** `privileged`. */
export const privileged: Rule<ContainerTrial> = {
  check({ policy, container, path }) {
    if (policy.spec.privileged || !container.securityContext?.privileged) return [];
    return [invalid([...path, "securityContext", "privileged"], true, "Privileged containers are not allowed")];
  },
};
