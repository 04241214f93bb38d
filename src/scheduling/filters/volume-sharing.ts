// Some disks serve one pod on a node, and a ReadWriteOncePod claim one pod in the cluster.
import type { Filter } from "./filter.js";

export const volumeSharing: Filter = ({ volumes }, { release }) => {
  const exclusive = volumes.filter(({ exclusiveIn }) => exclusiveIn);
  if (exclusive.length === 0) return undefined;
  const inUse = release.has("scheduler-claim-in-use-wording")
    ? "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"
    : "node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode";
  return {
    refusal({ state }) {
      const disks = exclusive.filter(({ exclusiveIn }) => exclusiveIn === "node");
      if (disks.some((disk) => state.residents.some(({ footprint }) => footprint.volumes.includes(disk)))) {
        return "node(s) had no available disk";
      }
      return exclusive.some(({ exclusiveIn, users }) => exclusiveIn === "cluster" && users > 0) ? inUse : undefined;
    },
  };
};
