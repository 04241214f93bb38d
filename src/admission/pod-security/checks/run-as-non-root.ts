import { type Check, type PodView, unlessUserNamespace, type Violation } from "../check.js";
import { named, offenders } from "../wording.js";

/** Every container must be marked as not root, by itself or by its Pod. */
export const runAsNonRoot: Check = {
  revisions: [
    { since: 0, inspect },
    { since: 35, inspect: unlessUserNamespace(inspect) },
  ],
};

function inspect(pod: PodView): Violation | undefined {
  const reason = "runAsNonRoot != true";
  const found = offenders(pod, (context) => context.runAsNonRoot === false);
  if (found !== undefined) return { reason, detail: `${found.who} must not set securityContext.runAsNonRoot=false` };
  if (pod.spec.securityContext?.runAsNonRoot) return undefined;
  const unset = pod.containers.filter((container) => !container.securityContext?.runAsNonRoot);
  if (unset.length === 0) return undefined;
  return { reason, detail: `pod or ${named("container", unset)} must set securityContext.runAsNonRoot=true` };
}
