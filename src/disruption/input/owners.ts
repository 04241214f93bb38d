// How the disruption controller gets from a pod to the number of replicas that it is one of.
import type { OwnerReference } from "../../api/generated/built-in.js";
import { valueAt } from "../../api/json.js";
import type { Owner, Scale, Written } from "../model.js";
import { controllerOf, countAt, mapAt } from "../../manifest/fields.js";
import { groupKindOf } from "../reads.js";
import { type Inventory, WORKLOAD_KINDS } from "./inventory.js";

const SCALED_KINDS = ["Deployment.apps", "ReplicaSet.apps", "StatefulSet.apps", "ReplicationController"];
const NO_SCALE = "has no scale subresource";

/** Gives the same instance for the same controller. */
export type FindOwner = (namespace: string, reference: OwnerReference) => Owner;

/** A workload's scale, or why it has none. */
export function declaredScale(inventory: Inventory, written: Written): Scale | string {
  const { manifest, name } = written;
  const setBy = (path: string) => `${path} of ${manifest.kind} ${name}`;
  if (SCALED_KINDS.includes(groupKindOf(manifest))) {
    const replicas = countAt(mapAt(manifest.spec, "spec")?.replicas, "spec.replicas") ?? 1;
    return { replicas, setBy: setBy("spec.replicas") };
  }
  const kind = inventory.engine.cluster.catalog.find(manifest.apiVersion, manifest.kind);
  const steps = kind?.namespaced ? kind.definition?.scale?.specReplicas : undefined;
  if (steps === undefined) return NO_SCALE;
  const path = steps.join(".");
  const replicas = countAt(valueAt(inventory.decode(written), ...steps), path);
  return replicas === undefined ? `does not set ${path}, which is its scale` : { replicas, setBy: setBy(path) };
}

export function ownerFinder(inventory: Inventory): FindOwner {
  const { catalog, complete } = inventory.engine.cluster;
  const owners = new Map<string, Map<string, { reference: OwnerReference; owner: Owner }[]>>();
  const scales = new Map<Written, Scale | string>();

  // A malformed workload is an error even if no budget counts its pods.
  for (const groupKind of WORKLOAD_KINDS) {
    inventory.read(groupKind, (written) => {
      controllerOf(written.manifest.metadata);
      scales.set(written, declaredScale(inventory, written));
    });
  }

  function scaleOf(written: Written): Scale | string {
    const scale =
      scales.get(written) ??
      inventory.attempt(written.manifest, () => declaredScale(inventory, written)) ??
      "could not be read";
    scales.set(written, scale);
    return scale;
  }

  function lacking(what: string): string | undefined {
    return complete ? undefined : what;
  }

  function resolve(namespace: string, reference: OwnerReference): Owner {
    const { apiVersion, kind, name, uid } = reference;
    const groupKind = groupKindOf(reference);
    const written = inventory.findController(groupKind, namespace, name);
    if (!SCALED_KINDS.includes(groupKind)) {
      const known = catalog.find(apiVersion, kind);
      if (!known) return { kind, name, written, scale: "is of an unknown kind", lacks: lacking(`the CRD of ${kind}`) };
      if (!known.definition?.scale) return { kind, name, written, scale: NO_SCALE };
    }
    if (!written) return { kind, name, scale: "is not in the input", lacks: lacking(`${kind} ${namespace}/${name}`) };
    // A manifest from a repository has no uid, and stands for whichever object has its name.
    const actualUid = written.manifest.metadata?.uid;
    if (uid && actualUid && uid !== actualUid) return { kind, name, scale: "was replaced by one with another uid" };

    const parent = inventory.attempt(written.manifest, ({ metadata }) => controllerOf(metadata));
    if (groupKind !== "ReplicaSet.apps" || !parent || groupKindOf(parent) !== "Deployment.apps") {
      return { kind, name, written, scale: scaleOf(written) };
    }
    const { scale, lacks } = find(namespace, parent);
    return {
      kind,
      name,
      written,
      scale: typeof scale === "string" ? scaleOf(written) : scale,
      lacks,
      deployment: parent.name,
    };
  }

  function find(namespace: string, reference: OwnerReference): Owner {
    let byName = owners.get(namespace);
    if (byName === undefined) owners.set(namespace, (byName = new Map()));
    let namesakes = byName.get(reference.name);
    if (namesakes === undefined) byName.set(reference.name, (namesakes = []));
    for (const known of namesakes) {
      const { apiVersion, kind, uid } = known.reference;
      if (uid === reference.uid && kind === reference.kind && apiVersion === reference.apiVersion) return known.owner;
    }
    const owner = resolve(namespace, reference);
    namesakes.push({ reference, owner });
    return owner;
  }

  return find;
}
