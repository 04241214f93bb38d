import type { Pod } from "../../api/generated/built-in.js";
import type { Plugin } from "../plugin.js";
import { objectOf } from "./request.js";

const TAINTS = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

/** A Pod that says nothing of it stays for five minutes on a node that is not ready or cannot be reached. */
export const defaultTolerationSeconds: Plugin = {
  name: "DefaultTolerationSeconds",
  mutate(review) {
    const spec = objectOf<Pod>(review, "Pod", "CREATE", "UPDATE")?.spec;
    if (!spec) return undefined;
    for (const taint of TAINTS) {
      if (spec.tolerations?.some(({ key = taint, effect = "NoExecute" }) => key === taint && effect === "NoExecute"))
        continue;
      (spec.tolerations ??= []).push({ key: taint, operator: "Exists", effect: "NoExecute", tolerationSeconds: 300 });
    }
    return undefined;
  },
};
