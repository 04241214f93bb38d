import { invalid } from "../../../api/field-error.js";
import { type ContainerTrial, contextOf, type Rule } from "../rule.js";

/** `readOnlyRootFilesystem`. */
export const readOnlyRootFilesystem: Rule<ContainerTrial> = {
  fill({ policy, container }) {
    if (policy.spec.readOnlyRootFilesystem) contextOf(container).readOnlyRootFilesystem ??= true;
  },
  check({ policy, container, path }) {
    if (!policy.spec.readOnlyRootFilesystem || container.securityContext?.readOnlyRootFilesystem) return [];
    return [
      invalid(
        [...path, "securityContext", "readOnlyRootFilesystem"],
        false,
        "ReadOnlyRootFilesystem must be set to true",
      ),
    ];
  },
};
