import type { Check, PodView, Violation } from "../check.js";

/** A Pod may not share its node's network, process or IPC namespace. */
export const hostNamespaces: Check = { revisions: [{ since: 0, inspect }] };

const FIELDS = ["hostNetwork", "hostPID", "hostIPC"] as const;

function inspect(pod: PodView): Violation | undefined {
  const shared = FIELDS.filter((field) => pod.spec[field]);
  if (shared.length === 0) return undefined;
  return { reason: "host namespaces", detail: shared.map((field) => `${field}=true`).join(", ") };
}
