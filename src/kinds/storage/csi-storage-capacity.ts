import type { LabelSelector } from "../../api/generated/built-in.js";
import type { KubeObject } from "../../api/manifest.js";
import { nodeLabelMapWarnings, nodeTermWarnings } from "../shared/node-labels.js";
import type { Strategy } from "../strategy.js";

export const storageCapacityStrategy: Strategy<KubeObject & { nodeTopology?: LabelSelector }> = {
  warnings: ({ nodeTopology = {} }, { release }) =>
    !release.has("storage-warnings")
      ? []
      : [
          ...nodeTermWarnings(nodeTopology, "nodeTopology", release),
          ...nodeLabelMapWarnings(nodeTopology.matchLabels, (label) => `nodeTopology.matchLabels.${label}`, release),
        ],
};
