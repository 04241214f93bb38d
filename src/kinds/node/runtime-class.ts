import type { RuntimeClass } from "../../api/generated/built-in.js";
import { stringifyJson } from "../../api/json.js";
import { dns1123LabelErrors } from "../../api/names.js";
import { nodeLabelMapWarnings } from "../shared/node-labels.js";
import { overhead } from "../shared/resource-requirements.js";
import { tolerations } from "../shared/tolerations.js";
import type { Strategy } from "../strategy.js";
import { labels } from "../toolkit/labels.js";

export const runtimeClassStrategy: Strategy<RuntimeClass> = {
  warnings: ({ scheduling }, { release }) =>
    !release.has("class-label-warnings")
      ? []
      : nodeLabelMapWarnings(scheduling?.nodeSelector, () => "scheduling.nodeSelector", release),
  validate(runtimeClass) {
    const handler = runtimeClass.at("handler").immutable();
    (handler.release.has("zero-values-required") ? handler.required() : handler).matches(dns1123LabelErrors);
    runtimeClass.at("overhead").at("podFixed").renamed().check(overhead);
    const scheduling = runtimeClass.at("scheduling");
    scheduling.at("nodeSelector").check(labels);
    const list = scheduling.at("tolerations");
    // Kubernetes oddity: in older releases the path of a toleration's own errors has the list's name twice.
    (list.release.has("runtime-class-toleration-path") ? list : list.shownAs(list, "tolerations")).check(tolerations);
    const seen = new Set<string>();
    list.each((each) => {
      const { key, operator, value, effect } = each.value;
      each.holding(stringifyJson({ key, operator, value, effect })).unique(seen);
    });
  },
};
