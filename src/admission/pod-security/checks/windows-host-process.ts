import type { Check, PodView, Violation } from "../check.js";
import { offenders } from "../wording.js";

/** A Windows container may not run as a process of its node. */
export const windowsHostProcess: Check = { revisions: [{ since: 0, inspect }] };

function inspect(pod: PodView): Violation | undefined {
  const found = offenders(pod, (context) => context.windowsOptions?.hostProcess === true);
  if (found === undefined) return undefined;
  return { reason: "hostProcess", detail: `${found.who} must not set securityContext.windowsOptions.hostProcess=true` };
}
