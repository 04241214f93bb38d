// What a drain reads of a cluster.
import type { Engine } from "../../admission/engine.js";
import { groupBy } from "../../api/group-by.js";
import { groupOf, type Manifest } from "../../api/manifest.js";
import { type Needs, readDefinitions } from "./admission.js";
import { type ClusterReader, gather } from "./reader.js";

const POD = { apiVersion: "v1", kind: "Pod" };

function namespacesOf(objects: readonly Manifest[]): Set<string> {
  return new Set(objects.flatMap(({ metadata }) => metadata?.namespace ?? []));
}

/** A budget counts pods on every node, so each namespace that the drain touches is read whole. */
export async function readSnapshot(
  reader: ClusterReader,
  nodes: readonly string[],
  engine: Engine,
): Promise<{ objects: Manifest[]; needs: Needs }> {
  const onNodes = await gather(nodes, (node) =>
    reader.list(POD, { fieldSelector: `spec.nodeName=${node.replace(/[\\,=]/g, "\\$&")}`, vital: true }),
  );
  const namespaces = onNodes.length > 0 ? namespacesOf(onNodes) : undefined;
  const [named, pods, budgets] = await Promise.all([
    reader.list({ apiVersion: "v1", kind: "Node" }),
    reader.list(POD, { namespaces, vital: true }),
    reader.list({ group: "policy", kind: "PodDisruptionBudget" }, { namespaces, vital: true }),
  ]);
  const owners = await readOwners(reader, pods, engine);
  const parents = await readOwners(
    reader,
    owners.filter(({ kind }) => kind === "ReplicaSet"),
    engine,
    "Deployment",
  );
  return { objects: [named, pods, budgets, owners, parents].flat(), needs: { kinds: [POD], namespaces } };
}

/** The objects of each kind that controls one of `objects`, and the CRDs that say whether it has a scale. */
function readOwners(
  reader: ClusterReader,
  objects: readonly Manifest[],
  engine: Engine,
  only?: string,
): Promise<Manifest[]> {
  const links = objects.flatMap((object) => {
    const owner = object.metadata?.ownerReferences?.find(({ controller }) => controller);
    return owner && owner.kind !== "Node" && (only ?? owner.kind) === owner.kind ? { object, owner } : [];
  });
  const byKind = groupBy(links, ({ owner }) => `${groupOf(owner.apiVersion)} ${owner.kind}`);
  return gather(byKind.values(), async (alike) => {
    const { apiVersion = "", kind = "" } = alike[0]?.owner ?? {};
    const group = groupOf(apiVersion);
    const served = await reader.served({ group: group === "extensions" ? "apps" : group, kind });
    if (!served) return [];
    const namespaces = namespacesOf(alike.map(({ object }) => object));
    return [...(await readDefinitions(reader, [served], engine)), ...(await reader.list(served, { namespaces }))];
  });
}
