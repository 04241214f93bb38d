import type { StorageClass } from "../../api/generated/built-in.js";
import { nodeLabelMapWarnings } from "../shared/node-labels.js";
import type { Strategy } from "../strategy.js";

export const storageClassStrategy: Strategy<StorageClass> = {
  defaults(storageClass) {
    storageClass.reclaimPolicy ??= "Delete";
    storageClass.volumeBindingMode ??= "Immediate";
  },
  warnings: ({ allowedTopologies = [] }, { release }) =>
    (!release.has("storage-warnings") ? [] : allowedTopologies).flatMap(({ matchLabelExpressions = [] }, i) =>
      matchLabelExpressions.flatMap(({ key }, j) =>
        nodeLabelMapWarnings({ [key]: "" }, () => `allowedTopologies[${i}].matchLabelExpressions[${j}].key`, release),
      ),
    ),
};
