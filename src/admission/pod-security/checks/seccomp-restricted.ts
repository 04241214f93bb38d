import { type Check, type PodView, unlessWindows, type Violation } from "../check.js";
import { named } from "../wording.js";
import { inspectSeccompFields, seccompBaseline } from "./seccomp-baseline.js";

/** Every container must have a confining seccomp profile, its own or its Pod's. */
export const seccompRestricted: Check = {
  replaces: seccompBaseline,
  revisions: [
    { since: 19, inspect },
    { since: 25, inspect: unlessWindows(inspect) },
  ],
};

function inspect(pod: PodView): Violation | undefined {
  const unconfined = inspectSeccompFields(pod);
  if (unconfined !== undefined || pod.spec.securityContext?.seccompProfile !== undefined) return unconfined;
  const unset = pod.containers.filter((container) => container.securityContext?.seccompProfile === undefined);
  if (unset.length === 0) return undefined;
  return {
    reason: "seccompProfile",
    detail: `pod or ${named("container", unset)} must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"`,
  };
}
