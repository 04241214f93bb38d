import type { Check, PodView, Violation } from "../check.js";
import { named } from "../wording.js";

/** No container may be privileged. */
export const privileged: Check = { revisions: [{ since: 0, inspect }] };

function inspect(pod: PodView): Violation | undefined {
  const found = pod.containers.filter((container) => container.securityContext?.privileged);
  if (found.length === 0) return undefined;
  return { reason: "privileged", detail: `${named("container", found)} must not set securityContext.privileged=true` };
}
