import type { Check, Inspection } from "../check.js";

/** The sysctls that each version of the standard added to the safe ones. */
const SAFE: readonly { since: number; names: readonly string[] }[] = [
  {
    since: 0,
    names: [
      "kernel.shm_rmid_forced",
      "net.ipv4.ip_local_port_range",
      "net.ipv4.ip_unprivileged_port_start",
      "net.ipv4.ping_group_range",
      "net.ipv4.tcp_syncookies",
    ],
  },
  { since: 27, names: ["net.ipv4.ip_local_reserved_ports"] },
  {
    since: 29,
    names: [
      "net.ipv4.tcp_fin_timeout",
      "net.ipv4.tcp_keepalive_intvl",
      "net.ipv4.tcp_keepalive_probes",
      "net.ipv4.tcp_keepalive_time",
    ],
  },
  { since: 32, names: ["net.ipv4.tcp_rmem", "net.ipv4.tcp_wmem"] },
  { since: 37, names: ["net.ipv4.tcp_notsent_lowat", "net.ipv4.tcp_slow_start_after_idle"] },
];

/** A Pod may set only the sysctls that cannot affect its neighbours. */
export const sysctls: Check = { revisions: SAFE.map(({ since }) => ({ since, inspect: asOf(since) })) };

export function safeSysctls(version: number): string[] {
  return SAFE.flatMap(({ since, names }) => (since <= version ? names : []));
}

export function isSafeSysctl(name: string, version: number): boolean {
  return SAFE.some(({ since, names }) => since <= version && names.includes(name));
}

function asOf(version: number): Inspection {
  return (pod) => {
    const found = pod.spec.securityContext?.sysctls?.filter(({ name }) => !isSafeSysctl(name, version));
    if (!found?.length) return undefined;
    return { reason: "forbidden sysctls", detail: found.map(({ name }) => name).join(", ") };
  };
}
