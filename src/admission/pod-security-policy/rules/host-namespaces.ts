import { invalid } from "../../../api/field-error.js";
import type { PodTrial, Rule } from "../rule.js";

const NAMESPACES = [
  ["hostNetwork", "network"],
  ["hostPID", "PID"],
  ["hostIPC", "IPC"],
] as const;

/** `hostNetwork`, `hostPID` and `hostIPC`. Inside the server they are part of the security context, hence the path. */
export const hostNamespaces: Rule<PodTrial> = {
  check: ({ policy, pod }) =>
    NAMESPACES.filter(([field]) => pod.spec[field] && !policy.spec[field]).map(([field, name]) =>
      invalid(["spec", "securityContext", field], true, `Host ${name} is not allowed to be used`),
    ),
};
