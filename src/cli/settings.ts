// From flags to a run's settings. Most have the same name.
import type { LiveCluster } from "../run/remote/cluster-api.js";
import type { LiveSettings, RunSettings } from "../run/settings.js";
import { impersonated } from "../run/user.js";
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
    userInfo: impersonated(flags.as, flags.asGroup),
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
