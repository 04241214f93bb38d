import type { Ingress } from "../../api/generated/built-in.js";
import type { Strategy } from "../strategy.js";

export const INGRESS_CLASS_ANNOTATION = "kubernetes.io/ingress.class";

export const ingressStrategy: Strategy<Ingress> = {
  newStatus: () => ({ loadBalancer: {} }),
  generation: ["spec"],
  warnings({ metadata, spec }, { release, oldObject }) {
    const annotated = metadata.annotations?.[INGRESS_CLASS_ANNOTATION] !== undefined;
    if (
      !release.has("ingress-class-annotation-warning") ||
      oldObject ||
      !annotated ||
      spec.ingressClassName !== undefined
    )
      return [];
    return [`annotation "${INGRESS_CLASS_ANNOTATION}" is deprecated, please use 'spec.ingressClassName' instead`];
  },
};
