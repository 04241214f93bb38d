// What a drain reads of a cluster.
import type { Engine } from "../../admission/engine.js";
import { groupBy } from "../../api/group-by.js";
import { groupOf, type Manifest } from "../../api/manifest.js";
import { readDefinitions, type Scope } from "./admission-state.js";
import type { ClusterSource } from "./cluster-source.js";
import { gather } from "./gather.js";

const POD = { apiVersion: "v1", kind: "Pod" };

function namespacesOf(objects: readonly Manifest[]): Set<string> {
  return new Set(objects.flatMap(({ metadata }) => metadata?.namespace ?? []));
}

/** A budget counts pods on every node, so each namespace that the drain touches is read whole. */
export async function readDrainState(
  source: ClusterSource,
  nodes: readonly string[],
  engine: Engine,
): Promise<{ objects: Manifest[]; scope: Scope }> {
  const onNodes = await gather(nodes, (node) =>
    source.list(POD, { fieldSelector: `spec.nodeName=${node.replace(/[\\,=]/g, "\\$&")}`, vital: true }),
  );
  const namespaces = onNodes.length > 0 ? namespacesOf(onNodes) : undefined;
  const [named, pods, budgets] = await Promise.all([
    source.list({ apiVersion: "v1", kind: "Node" }),
    source.list(POD, { namespaces, vital: true }),
    source.list({ group: "policy", kind: "PodDisruptionBudget" }, { namespaces, vital: true }),
  ]);
  const owners = await readOwners(source, pods, engine);
  const parents = await readOwners(
    source,
    owners.filter(({ kind }) => kind === "ReplicaSet"),
    engine,
    "Deployment",
  );
  return { objects: [named, pods, budgets, owners, parents].flat(), scope: { kinds: [POD], namespaces } };
}

/** The objects of each kind that controls one of `objects`, and the CRDs that say whether it has a scale. */
function readOwners(
  source: ClusterSource,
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
    const served = await source.served({ group: group === "extensions" ? "apps" : group, kind });
    if (!served) return [];
    const namespaces = namespacesOf(alike.map(({ object }) => object));
    return [...(await readDefinitions(source, [served], engine)), ...(await source.list(served, { namespaces }))];
  });
}
