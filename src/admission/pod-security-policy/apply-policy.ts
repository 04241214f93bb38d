import type { FieldError } from "../../api/field-error.js";
import type { PodSecurityPolicy } from "../../api/generated/policy.js";
import { cloneJson } from "../../api/json.js";
import { type ContainerTrial, containerTrials, type PodTrial, type Rule } from "./rule.js";
import { appArmor } from "./rules/app-armor.js";
import { capabilities } from "./rules/capabilities.js";
import { fsGroup, runAsGroup, supplementalGroups } from "./rules/groups.js";
import { hostNamespaces } from "./rules/host-namespaces.js";
import { hostPorts } from "./rules/host-ports.js";
import { privilegeEscalation } from "./rules/privilege-escalation.js";
import { privileged } from "./rules/privileged.js";
import { procMount } from "./rules/proc-mount.js";
import { readOnlyRootFilesystem } from "./rules/read-only-root-filesystem.js";
import { runAsUser } from "./rules/run-as-user.js";
import { runtimeClass } from "./rules/runtime-class.js";
import { containerSeLinux, podSeLinux } from "./rules/se-linux.js";
import { containerSeccomp, podSeccomp } from "./rules/seccomp.js";
import { sysctls } from "./rules/sysctls.js";
import { volumes } from "./rules/volumes.js";

// Both lists are in the order in which the server reports errors.
const POD_RULES: readonly Rule<PodTrial>[] = [
  fsGroup,
  supplementalGroups,
  podSeccomp,
  podSeLinux,
  hostNamespaces,
  sysctls,
  volumes,
  runtimeClass,
];
const CONTAINER_RULES: readonly Rule<ContainerTrial>[] = [
  runAsUser,
  runAsGroup,
  containerSeLinux,
  appArmor,
  containerSeccomp,
  privileged,
  procMount,
  capabilities,
  hostPorts,
  readOnlyRootFilesystem,
  privilegeEscalation,
];

/** A copy of a Pod with one policy's defaults, and what the policy still finds wrong with it. */
export interface Outcome extends PodTrial {
  readonly errors: readonly FieldError[];
}

export function isUsable(policy: PodSecurityPolicy): boolean {
  return [...POD_RULES, ...CONTAINER_RULES].every((rule) => rule.isUsable?.(policy) ?? true);
}

export function applyPolicy(given: PodTrial): Outcome {
  const trial = { ...given, pod: cloneJson(given.pod) };
  const podErrors = run(POD_RULES, trial);
  const containerErrors = containerTrials(trial).flatMap((each) => run(CONTAINER_RULES, each));
  return { ...trial, errors: [...podErrors, ...containerErrors] };
}

function run<Trial>(rules: readonly Rule<Trial>[], trial: Trial): FieldError[] {
  return rules.flatMap((rule) => {
    rule.fill?.(trial);
    return rule.check(trial);
  });
}
