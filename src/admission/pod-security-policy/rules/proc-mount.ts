import { invalid } from "../../../api/field-error.js";
import type { ContainerTrial, Rule } from "../rule.js";

/** `allowedProcMountTypes` is dropped when a policy is stored, so only the default is ever allowed. */
export const procMount: Rule<ContainerTrial> = {
  check({ container, path }) {
    const type = container.securityContext?.procMount ?? "Default";
    return type === "Default"
      ? []
      : [invalid([...path, "securityContext", "procMount"], type, "ProcMountType is not allowed")];
  },
};
