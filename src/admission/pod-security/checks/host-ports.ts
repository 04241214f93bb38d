import type { Check, PodView, Violation } from "../check.js";
import { findInContainers, plural, users } from "../wording.js";

/** A container may not listen on a port of its node. */
export const hostPorts: Check = { revisions: [{ since: 0, inspect }] };

function inspect(pod: PodView): Violation | undefined {
  // The server sorts the ports as text: 443 comes before 80.
  const found = findInContainers(pod, ({ ports }) =>
    ports?.flatMap(({ hostPort }) => (hostPort ? String(hostPort) : [])),
  );
  if (found === undefined) return undefined;
  const { containers, values } = found;
  return {
    reason: "hostPort",
    detail: `${users("container", containers)} ${plural("hostPort", values)} ${values.join(", ")}`,
  };
}
