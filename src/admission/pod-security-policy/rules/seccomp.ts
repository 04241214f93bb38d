// The policy's seccomp annotations. A profile is defaulted on the Pod only, and checked there and in each container.
import { type FieldError, forbiddenField } from "../../../api/field-error.js";
import type { SeccompProfile } from "../../../api/generated/built-in.js";
import type { PodSecurityPolicy } from "../../../api/generated/policy.js";
import {
  profileName,
  SECCOMP_ALLOWED_KEY,
  SECCOMP_CONTAINER_PREFIX,
  SECCOMP_DEFAULT_KEY,
  SECCOMP_POD_KEY,
} from "../../../api/security-profiles.js";
import { annotate, annotationPath, type ContainerTrial, type PodTrial, type Rule } from "../rule.js";

export const podSeccomp: Rule<PodTrial> = {
  /** The Pod's own field is copied to the annotation too, so such a Pod is changed by every policy. */
  fill({ policy, pod }) {
    if (pod.metadata.annotations?.[SECCOMP_POD_KEY]) return;
    const profile = nameOf(pod.spec) ?? policy.metadata.annotations?.[SECCOMP_DEFAULT_KEY];
    if (profile) annotate(pod, SECCOMP_POD_KEY, profile);
  },
  check: ({ policy, pod }) => profileErrors(policy, SECCOMP_POD_KEY, pod.metadata.annotations?.[SECCOMP_POD_KEY]),
};

export const containerSeccomp: Rule<ContainerTrial> = {
  check({ policy, pod, container }) {
    const { annotations } = pod.metadata;
    const key = SECCOMP_CONTAINER_PREFIX + container.name;
    const profile = nameOf(container) ?? annotations?.[key] ?? nameOf(pod.spec) ?? annotations?.[SECCOMP_POD_KEY];
    return profileErrors(policy, key, profile);
  },
};

function nameOf({ securityContext }: { securityContext?: { seccompProfile?: SeccompProfile } }): string | undefined {
  return securityContext?.seccompProfile && profileName(securityContext.seccompProfile);
}

const RUNTIME_DEFAULT = ["runtime/default", "docker/default"];

function profileErrors(policy: PodSecurityPolicy, key: string, profile = ""): FieldError[] {
  const list = policy.metadata.annotations?.[SECCOMP_ALLOWED_KEY];
  if (list === undefined) return profile === "" ? [] : [forbiddenField(annotationPath(key), "seccomp may not be set")];
  const spellings = RUNTIME_DEFAULT.includes(profile) ? RUNTIME_DEFAULT : [profile];
  if (list.split(",").some((allowed) => allowed === "*" || spellings.includes(allowed))) return [];
  return [
    forbiddenField(annotationPath(key), `${profile} is not an allowed seccomp profile. Valid values are ${list}`),
  ];
}
