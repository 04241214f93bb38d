// Which of a cluster's objects to judge, to learn what an upgrade would break.
import { groupKindOf } from "../../api/manifest.js";
import type { Audited } from "./audit.js";
import type { ClusterSource } from "./cluster-source.js";
import { gather } from "./gather.js";

/** Records of what has happened, which nobody deploys; and Secrets, whose values are not ours to read. */
const LEFT_OUT =
  /^(Event(\.events\.k8s\.io)?|ComponentStatus|Secret|Lease\.coordination\.k8s\.io|.*\.metrics\.k8s\.io)$/;

/** Every kind that can be listed, in the version that the server prefers. */
export async function planWholeCluster(source: ClusterSource): Promise<Audited[]> {
  const served = await gather(await source.apiVersions(() => true), (each) => source.resourcesIn(each));
  const plan = new Map<string, Audited>();
  for (const resource of served.filter(({ listable }) => listable)) {
    const groupKind = groupKindOf(resource);
    if (plan.has(groupKind) || LEFT_OUT.test(groupKind)) continue;
    plan.set(groupKind, { ...resource, operations: ["CREATE"], forItsPods: false, vital: !resource.isOmitted });
  }
  return [...plan.values()];
}
