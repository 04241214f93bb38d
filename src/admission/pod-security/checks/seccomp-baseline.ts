import { SECCOMP_CONTAINER_PREFIX, SECCOMP_POD_KEY } from "../../../api/security-profiles.js";
import { goQuote } from "../../../api/text.js";
import type { Check, PodView, Violation } from "../check.js";
import { offenders, plural, quoted, sortedSet } from "../wording.js";

/** A seccomp profile, if there is one, must be the runtime's or one on the node. */
export const seccompBaseline: Check = {
  revisions: [
    { since: 0, inspect: inspectAnnotations },
    { since: 19, inspect: inspectSeccompFields },
  ],
};

const CONFINED_TYPES = ["RuntimeDefault", "Localhost"];

function inspectAnnotations(pod: PodView): Violation | undefined {
  const keys = [SECCOMP_POD_KEY, ...pod.containers.map(({ name }) => SECCOMP_CONTAINER_PREFIX + name)];
  const found = sortedSet(
    keys.flatMap((key) => {
      const profile = pod.metadata.annotations?.[key];
      return profile === undefined || isConfined(profile) ? [] : `${key}=${goQuote(profile)}`;
    }),
  );
  if (found.length === 0) return undefined;
  return { reason: "seccompProfile", detail: `forbidden ${plural("annotation", found)} ${found.join(", ")}` };
}

function isConfined(profile: string): boolean {
  return profile === "runtime/default" || profile === "docker/default" || profile.startsWith("localhost/");
}

export function inspectSeccompFields(pod: PodView): Violation | undefined {
  const found = offenders(pod, ({ seccompProfile: profile }) => !!profile && !CONFINED_TYPES.includes(profile.type));
  if (found === undefined) return undefined;
  const types = sortedSet(found.contexts.map((context) => context.seccompProfile?.type ?? ""));
  return {
    reason: "seccompProfile",
    detail: `${found.who} must not set securityContext.seccompProfile.type to ${quoted(types)}`,
  };
}
