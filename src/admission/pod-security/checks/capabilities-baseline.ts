import type { Check, PodView, Violation } from "../check.js";
import { findInContainers, named, quoted } from "../wording.js";

/** A container may add only the capabilities that runtimes give by default, NET_RAW aside. */
export const capabilitiesBaseline: Check = { revisions: [{ since: 0, inspect }] };

const ALLOWED = [
  "AUDIT_WRITE",
  "CHOWN",
  "DAC_OVERRIDE",
  "FOWNER",
  "FSETID",
  "KILL",
  "MKNOD",
  "NET_BIND_SERVICE",
  "SETFCAP",
  "SETGID",
  "SETPCAP",
  "SETUID",
  "SYS_CHROOT",
];

function inspect(pod: PodView): Violation | undefined {
  const detail = addedBeyond(ALLOWED, pod);
  return detail === undefined ? undefined : { reason: "non-default capabilities", detail };
}

/** Names the containers that add other capabilities than these. */
export function addedBeyond(allowed: readonly string[], pod: PodView): string | undefined {
  const found = findInContainers(pod, ({ securityContext }) =>
    securityContext?.capabilities?.add?.filter((capability) => !allowed.includes(capability)),
  );
  if (found === undefined) return undefined;
  return `${named("container", found.containers)} must not include ${quoted(found.values)} in securityContext.capabilities.add`;
}
