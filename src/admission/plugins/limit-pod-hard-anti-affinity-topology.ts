import type { Pod } from "../../api/generated/built-in.js";
import { forbidden } from "../../api/refusal.js";
import type { Plugin } from "../plugin.js";
import { objectOf } from "./request.js";

const HOSTNAME = "kubernetes.io/hostname";

/** Off by default. A Pod may keep others off its node, but off nothing wider. */
export const limitPodHardAntiAffinityTopology: Plugin = {
  name: "LimitPodHardAntiAffinityTopology",
  validate(review) {
    const pod = objectOf<Pod>(review, "Pod", "CREATE", "UPDATE");
    const terms = pod?.spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    const wider = terms?.find((term) => term.topologyKey !== HOSTNAME);
    if (!wider) return undefined;
    const detail = `affinity.PodAntiAffinity.RequiredDuringScheduling has TopologyKey ${wider.topologyKey} but only key ${HOSTNAME} is allowed`;
    return forbidden(review.resource, review.name, detail);
  },
};
