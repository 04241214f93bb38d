import type { Namespace } from "../../api/generated/built-in.js";
import { forbidden, notFound } from "../../api/refusal.js";
import type { Plugin } from "../plugin.js";
import { refuse } from "./request.js";

const IMMORTAL = ["default", "kube-system", "kube-public"];

/** Nothing can be written to a Namespace that does not exist, nor created in one that is being deleted. */
export const namespaceLifecycle: Plugin = {
  name: "NamespaceLifecycle",
  reads: [{ groupKind: "Namespace" }],
  mutate(review) {
    const { operation, resource, namespace, cluster } = review;
    if (operation === "DELETE") {
      const immortal = resource.groupKind === "Namespace" && IMMORTAL.includes(review.name);
      return immortal ? forbidden(resource, review.name, "this namespace may not be deleted") : undefined;
    }
    if (!resource.namespaced || resource.resource === "localsubjectaccessreviews") return undefined;
    const stored = cluster.get<Namespace>("Namespace", "", namespace);
    if (!stored) return cluster.complete ? notFound({ group: "", resource: "namespaces" }, namespace) : undefined;
    if (operation !== "CREATE" || stored.status.phase !== "Terminating") return undefined;
    return refuse(review, `unable to create new content in namespace ${namespace} because it is being terminated`);
  },
};
