import { valueAt } from "../../src/api/json.js";
import type { KubeObject, Manifest } from "../../src/api/manifest.js";
import type { Client } from "./client.js";
import { waitFor } from "./wait.js";

/** Objects that one case puts on a server, and takes away again. */
export interface Installation {
  /** Stores an object with its status. Its owner references get the uids of the owners that were added before it. */
  add(object: Manifest): Promise<KubeObject>;
  /** Removes everything but the CRDs: the server's param informers would go on watching a deleted one. */
  remove(): Promise<void>;
}

const UNKNOWN_UID = "00000000-0000-0000-0000-000000000000";
const FIRST_KINDS = ["Namespace", "CustomResourceDefinition"];

/** CRDs, then Namespaces, then the rest as given. */
export function inCreationOrder(objects: readonly Manifest[]): Manifest[] {
  return objects.toSorted((left, right) => FIRST_KINDS.indexOf(right.kind) - FIRST_KINDS.indexOf(left.kind));
}

async function establish(client: Client, definition: Manifest): Promise<KubeObject> {
  await client.apply(definition);
  return waitFor(`the CRD ${definition.metadata?.name} to be established`, async () => {
    const stored = await client.get(definition);
    const conditions = valueAt(stored, "status", "conditions") as { type: string; status: string }[] | undefined;
    return conditions?.some(({ type, status }) => type === "Established" && status === "True") && stored;
  });
}

async function removeForGood(client: Client, object: KubeObject): Promise<void> {
  const { item } = await client.locate(object);
  const reply = await client.call<Partial<KubeObject>>(
    "DELETE",
    `${item}?gracePeriodSeconds=0&propagationPolicy=Background`,
  );
  if (!reply.ok && reply.code !== 404) throw new Error(`could not remove ${item}: ${reply.message}`);
  // No controller runs that would do the finalizers' work.
  if (reply.body.metadata?.finalizers) await client.call("PATCH", item, { body: { metadata: { finalizers: null } } });
  if (object.kind === "Namespace") {
    const body = { apiVersion: "v1", kind: "Namespace", metadata: { name: object.metadata.name }, spec: {} };
    await client.call("PUT", `${item}/finalize`, { body });
  }
}

export function createInstallation(client: Client): Installation {
  const added: KubeObject[] = [];

  function withOwnerUids(object: Manifest, namespace: string | undefined): Manifest {
    const ownerReferences = object.metadata?.ownerReferences?.map((reference) => {
      const owner = added.find(
        ({ kind, metadata }) =>
          kind === reference.kind && metadata.name === reference.name && metadata.namespace === namespace,
      );
      return { ...reference, uid: owner?.metadata.uid ?? reference.uid ?? UNKNOWN_UID };
    });
    return ownerReferences ? { ...object, metadata: { ...object.metadata, ownerReferences } } : object;
  }

  async function add(object: Manifest): Promise<KubeObject> {
    if (object.kind === "CustomResourceDefinition") return establish(client, object);
    const { item, namespace } = await client.locate(object);
    const stored = await client.create(withOwnerUids(object, namespace));
    added.push(stored);
    if (object.kind === "Namespace") {
      const metadata = { name: "default", namespace: stored.metadata.name };
      await client.apply({ apiVersion: "v1", kind: "ServiceAccount", metadata });
    }
    return object.status ? client.demand("PATCH", `${item}/status`, { body: { status: object.status } }) : stored;
  }

  async function remove(): Promise<void> {
    for (const object of added.splice(0).reverse()) await removeForGood(client, object);
  }

  return { add, remove };
}
