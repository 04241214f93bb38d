import { isObject, type JsonObject, valueAt } from "../api/json.js";
import { podTemplatePath } from "../api/pod.js";
import { type AdmissionRequest, serviceAccountUser } from "../api/request.js";
import { STAND_IN_UID } from "../api/stand-ins.js";
import { podOf } from "../kinds/shared/workload-pod.js";
import type { Inventory } from "./input/inventory.js";
import type { Owner, Pod } from "./model.js";

const CONTROLLERS = new Map([
  ["ReplicaSet", "replicaset-controller"],
  ["ReplicationController", "replication-controller"],
  ["StatefulSet", "statefulset-controller"],
  ["Job", "job-controller"],
]);

function partsOf(podOrTemplate: JsonObject | undefined, key: string): JsonObject {
  const part = podOrTemplate?.[key];
  return isObject(part) ? part : {};
}

/** A new pod like this one, without what the scheduler, a debugger and the admission plugins added to it. */
function requestForLike({ manifest, namespace, name }: Pod, owner: Owner): AdmissionRequest {
  const model = manifest.kind === "Pod" ? manifest : (valueAt(manifest, "spec", "template") as JsonObject);
  const { labels, annotations } = partsOf(model, "metadata");
  const references = manifest.kind === "Pod" ? manifest.metadata?.ownerReferences : undefined;
  const ownerReferences = references?.map((each) => ({ ...each, uid: each.uid || STAND_IN_UID }));
  const { nodeName, ephemeralContainers, priority, preemptionPolicy, overhead, ...spec } = partsOf(model, "spec");
  const metadata = { namespace, name, labels, annotations, ownerReferences };
  return {
    object: { apiVersion: "v1", kind: "Pod", metadata, spec } as AdmissionRequest["object"],
    // Who runs a custom controller is not known. Someone with no rights is the careful guess.
    userInfo: serviceAccountUser("kube-system", CONTROLLERS.get(owner.kind) ?? "unknown-controller"),
  };
}

/** The request by which a pod's controller would replace it. Undefined if the controller is malformed. */
export function replacementRequest(inventory: Inventory, pod: Pod, owner: Owner): AdmissionRequest | undefined {
  const { written } = owner;
  if (!written || !podTemplatePath(written.manifest)) return requestForLike(pod, owner);
  const workload = inventory.attempt(written.manifest, () => inventory.decode(written));
  if (!workload) return undefined;
  const made = podOf(workload, inventory.engine.cluster.release);
  return made ? { object: made.pod, userInfo: made.user } : requestForLike(pod, owner);
}
