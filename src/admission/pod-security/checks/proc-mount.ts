import { type Check, type PodView, unlessUserNamespace, type Violation } from "../check.js";
import { findInContainers, named, quoted } from "../wording.js";

/** /proc must keep its default masks, except in a user namespace. */
export const procMountBaseline: Check = {
  revisions: [
    { since: 0, inspect },
    { since: 35, inspect: unlessUserNamespace(inspect) },
  ],
};

/** The restricted level makes no such exception. */
export const procMountRestricted: Check = { replaces: procMountBaseline, revisions: [{ since: 35, inspect }] };

function inspect(pod: PodView): Violation | undefined {
  const found = findInContainers(pod, ({ securityContext }) => {
    const type = securityContext?.procMount ?? "Default";
    return type === "Default" ? undefined : [type];
  });
  if (found === undefined) return undefined;
  return {
    reason: "procMount",
    detail: `${named("container", found.containers)} must not set securityContext.procMount to ${quoted(found.values)}`,
  };
}
