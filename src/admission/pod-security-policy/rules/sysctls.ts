import { forbiddenField } from "../../../api/field-error.js";
import { goQuote } from "../../../api/text.js";
import { matchesSysctl } from "../../../kinds/policy/pod-security-policy/validate.js";
import { isSafeSysctl } from "../../pod-security/checks/sysctls.js";
import type { PodTrial, Rule } from "../rule.js";

const LAST_MINOR_WITH_POLICIES = 24;

/** `forbiddenSysctls` and `allowedUnsafeSysctls`. Names are compared as written, so `a/b` is not `a.b`. */
export const sysctls: Rule<PodTrial> = {
  check: ({ policy, pod }) =>
    (pod.spec.securityContext?.sysctls ?? []).flatMap(({ name }, i) => {
      const listed = (patterns: readonly string[] = []) => patterns.some((pattern) => matchesSysctl(pattern, name));
      const refuse = (what: string) =>
        forbiddenField(["pod", "spec", "securityContext", "sysctls", i], `${what} ${goQuote(name)} is not allowed`);
      if (listed(policy.spec.forbiddenSysctls)) return refuse("sysctl");
      return isSafeSysctl(name, LAST_MINOR_WITH_POLICIES) || listed(policy.spec.allowedUnsafeSysctls)
        ? []
        : refuse("unsafe sysctl");
    }),
};
