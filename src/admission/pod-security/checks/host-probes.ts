import type { Container } from "../../../api/generated/built-in.js";
import type { Check, PodView, Violation } from "../check.js";
import { findInContainers, plural, quoted, sortedSet, users } from "../wording.js";

/** A probe or lifecycle hook may not point the kubelet at another host. */
export const hostProbes: Check = { revisions: [{ since: 34, inspect }] };

function inspect(pod: PodView): Violation | undefined {
  const found = findInContainers(pod, hostsOf);
  if (found === undefined) return undefined;
  // This check alone sorts the containers.
  const containers = sortedSet(found.containers.map(({ name }) => name)).map((name) => ({ name }));
  const reason = "probe or lifecycle host";
  return {
    reason,
    detail: `${users("container", containers)} ${plural(reason, found.values)} ${quoted(found.values)}`,
  };
}

function hostsOf({ livenessProbe, readinessProbe, startupProbe, lifecycle }: Container): string[] {
  const hosts: string[] = [];
  for (const handler of [livenessProbe, readinessProbe, startupProbe, lifecycle?.postStart, lifecycle?.preStop]) {
    if (handler?.httpGet?.host) hosts.push(handler.httpGet.host);
    if (handler?.tcpSocket?.host) hosts.push(handler.tcpSocket.host);
  }
  return hosts;
}
