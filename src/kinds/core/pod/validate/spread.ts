import type { TopologySpreadConstraint } from "../../../../api/generated/built-in.js";
import { qualifiedNameErrors } from "../../../../api/names.js";
import type { Field, Rule } from "../../../toolkit/field.js";
import { labelSelector } from "../../../toolkit/labels.js";
import { mergedLabelKeys, NEEDS_SELECTOR, SELECTED_TWICE } from "./affinity.js";

const POSITIVE = "must be greater than zero";

const pairOf = (each: TopologySpreadConstraint): string => `{${each.topologyKey}, ${each.whenUnsatisfiable}}`;
const inEach =
  (rule: Rule<TopologySpreadConstraint>): Rule<TopologySpreadConstraint[]> =>
  (list) =>
    list.each(rule);

export function spreadConstraints(list: Field<TopologySpreadConstraint[]>): void {
  const { release } = list;
  const lastIndex = new Map(list.value.map((each, i) => [pairOf(each), i]));
  list.each((each, i) => {
    constraint(each);
    // Kubernetes oddity: the earlier of two is the duplicate.
    const pair = pairOf(each.value);
    if (lastIndex.get(pair) !== i) each.shownAs(each, "{topologyKey, whenUnsatisfiable}").duplicate(pair);
  });
  if (release.has("spread-selector-checked"))
    list.ratchet(inEach((each) => each.at("labelSelector").check(labelSelector)));

  // An object that was stored under the other rule is still held to that one.
  const [own, other] = release.has("MatchLabelKeysInPodTopologySpreadSelectorMerge")
    ? [mergedLabelKeys, unmergedLabelKeys]
    : [unmergedLabelKeys, mergedLabelKeys];
  list.each(list.storedBreaks(inEach(own)) ? other : own);
}

function constraint(each: Field<TopologySpreadConstraint>): void {
  const { whenUnsatisfiable } = each.value;
  each.at("maxSkew").atLeast(1, POSITIVE);
  each.at("topologyKey").required("can not be empty");
  each.at("whenUnsatisfiable").oneOf(["DoNotSchedule", "ScheduleAnyway"]);
  const onlyIfHard = `can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${whenUnsatisfiable}`;
  each
    .at("minDomains")
    .atLeast(1, POSITIVE)
    .must(() => whenUnsatisfiable === "DoNotSchedule", onlyIfHard);
  each.at("nodeAffinityPolicy").oneOf(["Honor", "Ignore"]);
  each.at("nodeTaintsPolicy").oneOf(["Honor", "Ignore"]);
}

function unmergedLabelKeys(each: Field<TopologySpreadConstraint>): void {
  const keys = each.at("matchLabelKeys");
  if (!keys.isSet) return;
  const selector = each.value.labelSelector;
  if (!selector) keys.forbidden(NEEDS_SELECTOR);
  const selected = new Set(Object.keys(selector?.matchLabels ?? {}));
  for (const { key } of selector?.matchExpressions ?? []) selected.add(key);
  keys.each((key) => key.matches(qualifiedNameErrors).must((text) => !selected.has(text), SELECTED_TWICE));
}
