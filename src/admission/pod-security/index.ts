import type { Pod } from "../../api/generated/built-in.js";
import { podTemplateOf } from "../../api/pod.js";
import type { Plugin } from "../plugin.js";
import { podsAtStake, reviewNamespace } from "./namespaces.js";
import { PLUGIN, reviewPod, reviewTemplate } from "./pods.js";

/** Pod Security Admission as a server runs it with no configuration: no exemptions, and `privileged` by default. */
export const podSecurity: Plugin = {
  name: PLUGIN,
  reads: ({ requested }) => [{ groupKind: "Namespace" }, ...requested("Namespace").flatMap(podsAtStake)],
  validate(review) {
    const { operation, object, subresource, kind } = review;
    if (object === undefined || (operation !== "CREATE" && operation !== "UPDATE")) return undefined;
    // Of a Pod's subresources, `ephemeralcontainers`, `resize` and `status` carry a Pod.
    if (kind.groupKind === "Pod") return subresource === "status" ? undefined : reviewPod(review, object as Pod);
    if (subresource !== "" || kind.origin !== "built-in") return undefined;
    if (kind.groupKind === "Namespace") return reviewNamespace(review, object);
    const template = podTemplateOf(object);
    if (template !== undefined) reviewTemplate(review, template);
    return undefined;
  },
};
