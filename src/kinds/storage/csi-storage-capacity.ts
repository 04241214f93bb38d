import type { CSIStorageCapacity } from "../../api/generated/built-in.js";
import { dns1123SubdomainErrors } from "../../api/names.js";
import { nodeLabelMapWarnings, nodeTermWarnings } from "../shared/node-labels.js";
import { ratchetedSelector } from "../shared/selector.js";
import type { Strategy } from "../strategy.js";
import { nonNegativeQuantity } from "../toolkit/numbers.js";

export const storageCapacityStrategy: Strategy<CSIStorageCapacity> = {
  warnings: ({ nodeTopology = {} }, { release }) =>
    !release.has("class-label-warnings")
      ? []
      : [
          ...nodeTermWarnings(nodeTopology, "nodeTopology", release),
          ...nodeLabelMapWarnings(nodeTopology.matchLabels, (label) => `nodeTopology.matchLabels.${label}`, release),
        ],
  validate(capacity) {
    capacity.at("nodeTopology").check(ratchetedSelector).immutable();
    capacity.at("storageClassName").matches(dns1123SubdomainErrors).immutable();
    capacity.at("capacity").check(nonNegativeQuantity);
  },
};
