// A volume with zone or region labels needs a node with the same, or one that has no such label at all.
import { getKey } from "../../api/json.js";
import type { Filter } from "./filter.js";

const [OLD_PREFIX, PREFIX] = ["failure-domain.beta.kubernetes.io/", "topology.kubernetes.io/"];

export const ZONE_LABELS: readonly string[] = [OLD_PREFIX, PREFIX].flatMap((prefix) => [
  `${prefix}zone`,
  `${prefix}region`,
]);

export const volumeZone: Filter = ({ volumes }) => {
  const zones = volumes.flatMap((volume) => volume.zones ?? []);
  if (zones.length === 0) return undefined;
  return {
    isFixed: true,
    refusal({ labels }) {
      const isInZone = zones.every(([key, values]) => {
        const value = getKey(labels, key) ?? getKey(labels, key.replace(OLD_PREFIX, PREFIX));
        return value !== undefined && values.includes(value);
      });
      return isInZone || !ZONE_LABELS.some((key) => key in labels) ? undefined : "node(s) had no available volume zone";
    },
  };
};
