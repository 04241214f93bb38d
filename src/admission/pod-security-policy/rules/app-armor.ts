import { forbiddenField } from "../../../api/field-error.js";
import { APP_ARMOR_ALLOWED_KEY, APP_ARMOR_DEFAULT_KEY, APP_ARMOR_PREFIX } from "../../../api/security-profiles.js";
import { goQuote } from "../../../api/text.js";
import { annotate, annotationPath, type ContainerTrial, type Rule } from "../rule.js";

/** The policy's AppArmor annotations. Unlike seccomp's, a missing allow list allows everything. */
export const appArmor: Rule<ContainerTrial> = {
  fill({ policy, pod, container }) {
    const key = APP_ARMOR_PREFIX + container.name;
    const profile = policy.metadata.annotations?.[APP_ARMOR_DEFAULT_KEY];
    if (profile && !pod.metadata.annotations?.[key]) annotate(pod, key, profile);
  },
  check({ policy, pod, container }) {
    const list = policy.metadata.annotations?.[APP_ARMOR_ALLOWED_KEY];
    if (list === undefined) return [];
    const key = APP_ARMOR_PREFIX + container.name;
    const profile = pod.metadata.annotations?.[key];
    if (!profile) return [forbiddenField(annotationPath(key), "AppArmor profile must be set")];
    if (list.split(",").includes(profile)) return [];
    return [
      forbiddenField(annotationPath(key), `${profile} is not an allowed profile. Allowed values: ${goQuote(list)}`),
    ];
  },
};
