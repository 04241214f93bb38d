import { invalid } from "../../../api/field-error.js";
import { type ContainerTrial, contextOf, type Rule } from "../rule.js";

/** `allowPrivilegeEscalation` and `defaultAllowPrivilegeEscalation`. To forbid it is also to default it to false. */
export const privilegeEscalation: Rule<ContainerTrial> = {
  fill({ policy: { spec }, container }) {
    const value = spec.allowPrivilegeEscalation ? spec.defaultAllowPrivilegeEscalation : false;
    if (value !== undefined) contextOf(container).allowPrivilegeEscalation ??= value;
  },
  check({ policy, container, path }) {
    if (policy.spec.allowPrivilegeEscalation || !container.securityContext?.allowPrivilegeEscalation) return [];
    const detail = "Allowing privilege escalation for containers is not allowed";
    return [invalid([...path, "securityContext", "allowPrivilegeEscalation"], true, detail)];
  },
};
