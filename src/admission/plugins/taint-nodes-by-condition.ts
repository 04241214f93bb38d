import type { Node } from "../../api/generated/built-in.js";
import type { Plugin } from "../plugin.js";
import { objectOf } from "./request.js";

const NOT_READY = { key: "node.kubernetes.io/not-ready", effect: "NoSchedule" };

/** A new Node takes no Pods until it is known to be ready. */
export const taintNodesByCondition: Plugin = {
  name: "TaintNodesByCondition",
  mutate(review) {
    const spec = objectOf<Node>(review, "Node", "CREATE")?.spec;
    const tainted = spec?.taints?.some(({ key, effect }) => key === NOT_READY.key && effect === NOT_READY.effect);
    if (spec && !tainted) (spec.taints ??= []).push({ ...NOT_READY });
    return undefined;
  },
};
