import { type Check, type PodView, unlessWindows, type Violation } from "../check.js";
import { named } from "../wording.js";

/** Every container must turn privilege escalation off. */
export const allowPrivilegeEscalation: Check = {
  revisions: [
    { since: 8, inspect },
    { since: 25, inspect: unlessWindows(inspect) },
  ],
};

function inspect(pod: PodView): Violation | undefined {
  const found = pod.containers.filter((container) => container.securityContext?.allowPrivilegeEscalation !== false);
  if (found.length === 0) return undefined;
  return {
    reason: "allowPrivilegeEscalation != false",
    detail: `${named("container", found)} must set securityContext.allowPrivilegeEscalation=false`,
  };
}
