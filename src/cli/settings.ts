// From flags to a run's settings. Most have the same name.
import { serviceAccountUser, type UserInfo } from "../api/request.js";
import { UsageError } from "../api/usage-error.js";
import type { LiveCluster } from "../run/remote/cluster-api.js";
import type { LiveSettings, RunSettings } from "../run/settings.js";
import type { LiveFlags } from "./flags.js";

export interface RunFlags extends Omit<RunSettings, "paths" | "userInfo">, LiveFlags {
  kustomizeFlag?: string[];
  as?: string;
  asGroup?: string[];
}

export function settingsOf<Flags extends RunFlags>(flags: Flags): Omit<Flags, "live"> & RunSettings & LiveSettings {
  return {
    ...flags,
    kustomizeFlags: flags.kustomizeFlag,
    userInfo: impersonated(flags),
    live: flags.live ? clusterOf(flags) : undefined,
  };
}

/** The client loads only for a run that needs it. */
export function clusterOf({ kubeconfig, context }: LiveFlags): LiveCluster {
  const onSlow = (server: string) => process.stderr.write(`kadmit: waiting for ${server}\n`);
  return {
    open: async () => (await import("../live/live-cluster.js")).liveCluster({ kubeconfig, context, onSlow }).open(),
  };
}

/** The user as the server completes one that is impersonated. */
function impersonated({ as: username, asGroup: groups = [] }: RunFlags): UserInfo | undefined {
  if (!username) {
    if (groups.length > 0) throw new UsageError("--as-group needs --as");
    return undefined;
  }
  const [, namespace, name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(username) ?? [];
  if (namespace && name && groups.length === 0) return serviceAccountUser(namespace, name);
  const standing = username === "system:anonymous" ? "system:unauthenticated" : "system:authenticated";
  const hasStanding = groups.includes(standing) || groups.includes("system:unauthenticated");
  return { username, groups: hasStanding ? groups : [...groups, standing] };
}
