import type { ResourceQuota } from "../../api/generated/built-in.js";
import { qualified } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { Kind } from "../../schema/kind.js";
import type { Plugin } from "../plugin.js";

/** The limits, besides counts, that each kind uses up. */
const MEASURES = new Map([
  ["Pod", /^(cpu|memory|ephemeral-storage|hugepages-.*|limits\..*|requests\.(?!storage$).*)$/],
  ["PersistentVolumeClaim", /^requests\.storage$|\.storageclass\.storage\.k8s\.io\//],
  ["Service", /^services\./],
]);

function charges(limit: string, { groupKind, group, resource }: Kind): boolean {
  const counts = limit === `count/${qualified(resource, group)}` || (group === "" && limit === resource);
  return counts || (MEASURES.get(groupKind)?.test(limit) ?? false);
}

/** Quotas are not counted. A request that one would charge is marked as unchecked. */
export const resourceQuota: Plugin = {
  name: "ResourceQuota",
  reads: [{ groupKind: "ResourceQuota" }],
  validate(review) {
    const { kind, operation, subresource, namespace } = review;
    const canGrow = operation === "CREATE" || (operation === "UPDATE" && MEASURES.has(kind.groupKind));
    if (!canGrow || !kind.namespaced || !["", "resize"].includes(subresource)) return undefined;
    for (const { metadata, spec } of review.cluster.list<ResourceQuota>("ResourceQuota", namespace)) {
      if (!Object.keys(spec.hard ?? {}).some((limit) => charges(limit, kind))) continue;
      review.note(
        note(
          "quota-not-counted",
          `ResourceQuota "${metadata.name}" in namespace "${namespace}" would also judge this request, and kadmit counts no quota. Only a server-side dry run can tell its answer.`,
        ),
      );
    }
    return undefined;
  },
};
