import type { References } from "../../admission/references/references.js";
import type { ClusterSource } from "./cluster-source.js";
import { gather } from "./gather.js";

/** Asks a cluster for just those that the input lacks. One that it may not show is taken to be there. */
export async function lookUpReferences(references: References, source: ClusterSource): Promise<void> {
  const lacking = new Map(references.unmet().map((each) => [`${each.kind} ${each.namespace} ${each.name}`, each]));
  await gather([...lacking.values()], async ({ kind, namespace, name }) => {
    const type = { apiVersion: "v1", kind };
    const unseen = { ...type, metadata: { namespace, name } };
    for (const object of await source.get(type, namespace, name, [unseen])) references.addExisting(object);
    return [];
  });
}
