// What keeps a pod on its node besides a budget.
import { sourceOf } from "../../manifest/source.js";
import type { EvictionRefusal } from "../eviction.js";
import type { InputNode } from "../input/nodes.js";
import { foreignFinalizers } from "../input/pods.js";
import type { Pod } from "../model.js";
import type { Explanation } from "./explanation.js";

export function denied(message: string, policy: NonNullable<EvictionRefusal["policy"]>): Explanation {
  const fix = `exempt the pod from ${policy.name}, or delete the pod directly (this goes round the protection of the policy and of any budget)`;
  return { code: "eviction-denied", cause: message, fix, edits: [], source: policy.source };
}

export function held(pod: Pod, node: InputNode | undefined): Explanation {
  const finalizers = foreignFinalizers(pod.manifest.metadata).join(", ");
  if (pod.heldBy === "finalizer") {
    return {
      code: "finalizer",
      cause: `the pod is evicted, but stays terminating for as long as it has the finalizer ${finalizers}, and kubectl drain waits for it`,
      fix: "make sure that the finalizer's controller is running, or remove the finalizer (this skips the clean-up that it protects)",
      edits: [],
      source: sourceOf(pod.manifest),
    };
  }
  return {
    code: "node-not-ready",
    cause: `the pod is evicted, but ${pod.node} is not ready, so no kubelet confirms that it has stopped, and kubectl drain waits for that`,
    fix:
      "bring the node back, or shut it down and taint it node.kubernetes.io/out-of-service:NoExecute (if it still runs, this removes the protection against two copies of a pod)" +
      (finalizers ? `; and the finalizer ${finalizers} must go too` : ""),
    edits: [],
    source: node && sourceOf(node.manifest),
  };
}
