import type { RuntimeClass } from "../../api/generated/built-in.js";
import { nodeLabelMapWarnings } from "../shared/node-labels.js";
import type { Strategy } from "../strategy.js";

export const runtimeClassStrategy: Strategy<RuntimeClass> = {
  warnings: ({ scheduling }, { release }) =>
    !release.has("node-warnings")
      ? []
      : nodeLabelMapWarnings(scheduling?.nodeSelector, () => "scheduling.nodeSelector", release),
};
