import type { Ingress } from "../../api/generated/built-in.js";
import { internalError } from "../../api/refusal.js";
import { INGRESS_CLASS_ANNOTATION } from "../../kinds/networking/ingress.js";
import type { Plugin } from "../plugin.js";
import { defaultClasses } from "./default-class.js";
import { objectOf, refuse } from "./request.js";

const MARKS = ["ingressclass.kubernetes.io/is-default-class"];

/** A new Ingress that names no IngressClass gets the default. */
export const defaultIngressClass: Plugin = {
  name: "DefaultIngressClass",
  reads: [{ groupKind: "IngressClass.networking.k8s.io", for: ["Ingress.networking.k8s.io"] }],
  mutate(review) {
    const ingress = objectOf<Ingress>(review, "Ingress.networking.k8s.io", "CREATE");
    const named = ingress?.spec.ingressClassName ?? ingress?.metadata.annotations?.[INGRESS_CLASS_ANNOTATION];
    if (!ingress || named !== undefined) return undefined;
    const names = defaultClasses(review, "IngressClass.networking.k8s.io", MARKS);
    if (names.length > 1 && !review.cluster.release.has("newest-default-ingress-class")) {
      return refuse(review, internalError(`${names.length} default IngressClasses were found, only 1 allowed`).message);
    }
    if (names[0] !== undefined) ingress.spec.ingressClassName = names[0];
    return undefined;
  },
};
