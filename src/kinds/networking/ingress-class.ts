import type { IngressClass } from "../../api/generated/built-in.js";
import type { Strategy } from "../strategy.js";

export const ingressClassStrategy: Strategy<IngressClass> = {
  defaults({ spec }) {
    if (spec.parameters) spec.parameters.scope ??= "Cluster";
  },
  generation: ["spec"],
};
