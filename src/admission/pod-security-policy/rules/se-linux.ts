// `seLinux`: under MustRunAs the options are defaulted on the Pod, and must be the policy's there and in each container.
import { type FieldError, type FieldPath, invalid } from "../../../api/field-error.js";
import type { SELinuxOptions } from "../../../api/generated/built-in.js";
import type { PodSecurityPolicy } from "../../../api/generated/policy.js";
import { type ContainerTrial, contextOf, effective, type PodTrial, type Rule } from "../rule.js";

export const podSeLinux: Rule<PodTrial> = {
  isUsable: ({ spec: { seLinux } }) => seLinux.rule !== "MustRunAs" || seLinux.seLinuxOptions !== undefined,
  fill({ policy, pod }) {
    const { rule, seLinuxOptions } = policy.spec.seLinux;
    if (rule === "MustRunAs") contextOf(pod.spec).seLinuxOptions ??= { ...seLinuxOptions };
  },
  check: ({ policy, pod }) => optionErrors(policy, pod.spec.securityContext?.seLinuxOptions, ["spec"]),
};

export const containerSeLinux: Rule<ContainerTrial> = {
  check: (trial) => optionErrors(trial.policy, effective(trial, "seLinuxOptions"), trial.path),
};

function optionErrors(policy: PodSecurityPolicy, options: SELinuxOptions | undefined, owner: FieldPath): FieldError[] {
  const { rule, seLinuxOptions } = policy.spec.seLinux;
  if (rule !== "MustRunAs") return [];
  return (["level", "role", "type", "user"] as const).flatMap((field) => {
    const [wanted, found] = [seLinuxOptions?.[field] ?? "", options?.[field] ?? ""];
    if (field === "level" ? sortCategories(wanted) === sortCategories(found) : wanted === found) return [];
    return invalid([...owner, "securityContext", "seLinuxOptions", field], found, `must be ${wanted}`);
  });
}

/** `s0:c2,c1` is the same level as `s0:c1,c2`. */
function sortCategories(level: string): string {
  const start = level.indexOf(":") + 1;
  return start === 0 ? level : level.slice(0, start) + level.slice(start).split(",").sort().join(",");
}
