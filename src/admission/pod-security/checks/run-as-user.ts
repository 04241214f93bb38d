import { type Check, type PodView, unlessUserNamespace, type Violation } from "../check.js";
import { offenders } from "../wording.js";

/** Neither a Pod nor a container may ask for user 0. */
export const runAsUser: Check = {
  revisions: [
    { since: 23, inspect },
    { since: 35, inspect: unlessUserNamespace(inspect) },
  ],
};

function inspect(pod: PodView): Violation | undefined {
  const found = offenders(pod, (context) => context.runAsUser === 0);
  return found && { reason: "runAsUser=0", detail: `${found.who} must not set runAsUser=0` };
}
