import type { AggregationRule, ClusterRole, PolicyRule } from "../../api/generated/built-in.js";
import { pathSegmentErrors } from "../../api/names.js";
import { ratchetedSelector } from "../shared/selector.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";
import { labelSelector } from "../toolkit/labels.js";

export const roleStrategy: Strategy<ClusterRole> = {
  nameRule: pathSegmentErrors,
  validate(role) {
    role.at("rules").each((rule) => roleRule(rule, role.value.kind === "Role"));
    role.at("aggregationRule").check(aggregation);
  },
};

function roleRule(rule: Field<PolicyRule>, namespaced: boolean): void {
  const { apiGroups, resources, resourceNames } = rule.value;
  const urls = rule.at("nonResourceURLs");
  rule.at("verbs").required("verbs must contain at least one value");
  if (!urls.isSet) {
    rule.at("apiGroups").required("resource rules must supply at least one api group");
    rule.at("resources").required("resource rules must supply at least one resource");
    return;
  }
  if (namespaced) urls.invalid("namespaced rules cannot apply to non-resource URLs");
  if (apiGroups || resources || resourceNames)
    urls.invalid("rules cannot apply to both regular resources and non-resource URLs");
}

function aggregation(rule: Field<AggregationRule>): void {
  const selectors = rule.at("clusterRoleSelectors");
  const storedAtFault = selectors.storedBreaks((list) => list.each((each) => labelSelector(each)));
  selectors.required("at least one clusterRoleSelector required if aggregationRule is non-nil").each((each) => {
    ratchetedSelector(each, storedAtFault);
    if (each.breaks(labelSelector)) each.invalid("invalid label selector.", null);
  });
}
