import type { Node, Pod } from "../../api/generated/built-in.js";
import { noteWith } from "../../api/notes/catalogue.js";
import type { Plugin } from "../plugin.js";
import { objectOf } from "./request.js";

const COPIED = ["topology.kubernetes.io/zone", "topology.kubernetes.io/region"];

/** A Pod that is created on a node gets that node's zone and region as labels. */
export const podTopologyLabels: Plugin = {
  name: "PodTopologyLabels",
  // So few Pods name their node that a running cluster is not asked for its Nodes.
  reads: [{ groupKind: "Node", for: [], existing: true }],
  mutate(review) {
    const pod = objectOf<Pod>(review, "Pod", "CREATE");
    const name = pod?.spec.nodeName;
    if (!pod || !name || !review.cluster.release.has("PodTopologyLabelsAdmission")) return undefined;
    const node = review.cluster.get<Node>("Node", "", name);
    for (const key of COPIED) {
      const value = node?.metadata.labels?.[key];
      if (value !== undefined) (pod.metadata.labels ??= {})[key] = value;
    }
    if (!node && !COPIED.some((key) => pod.metadata.labels?.[key])) {
      review.note(
        noteWith("node-assumed", `Node ${name} was assumed to have no zone or region for its Pods; supply it with -p`, {
          unchecked: false,
        }),
      );
    }
    return undefined;
  },
};
