import type { Affinity, PodAffinityTerm } from "../../../../api/generated/built-in.js";
import { dns1123LabelErrors, qualifiedNameErrors } from "../../../../api/names.js";
import { nodeSelectorTerm, requiredNodeSelector } from "../../../shared/node-selector.js";
import type { Field, Rule } from "../../../toolkit/field.js";
import { labelSelector, selectorValues } from "../../../toolkit/labels.js";

export const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
const SIDES = ["podAffinity", "podAntiAffinity"] as const;
const SELECTORS = ["labelSelector", "namespaceSelector"] as const;

export const NEEDS_SELECTOR = "must not be specified when labelSelector is not set";
export const SELECTED_TWICE = "exists in both matchLabelKeys and labelSelector";

export function affinity(all: Field<Affinity>): void {
  const nodes = all.at("nodeAffinity");
  nodes.at(REQUIRED).check(requiredNodeSelector);
  nodes.at(PREFERRED).each((preferred) => {
    weight(preferred);
    nodeSelectorTerm(preferred.at("preference"));
  });
  for (const side of SIDES) all.at(side).at(PREFERRED).each(weight);
  eachPodTerm(all, podTerm);
  if (all.release.has("selector-values-checked")) all.ratchet(termValues);
}

function weight(preferred: Field<{ weight: number }>): void {
  preferred.at("weight").between(1, 100, "must be in the range 1-100");
}

function eachPodTerm(all: Field<Affinity>, rule: Rule<PodAffinityTerm>): void {
  for (const side of SIDES) {
    const terms = all.at(side);
    terms.at(REQUIRED).each(rule);
    terms.at(PREFERRED).each((preferred) => rule(preferred.at("podAffinityTerm")));
  }
}

function termValues(all: Field<Affinity>): void {
  eachPodTerm(all, (term) => SELECTORS.forEach((name) => term.at(name).check(selectorValues)));
}

function podTerm(term: Field<PodAffinityTerm>): void {
  for (const name of SELECTORS) term.at(name).check(labelSelector, true);
  term.at("namespaces").each((name) => name.shownAs(term, "namespace").matches(dns1123LabelErrors));
  mergedLabelKeys(term);
  const key = term.at("topologyKey");
  key.required("can not be empty");
  key.matches(qualifiedNameErrors);
}

type KeyedSelector = Pick<PodAffinityTerm, "labelSelector" | "matchLabelKeys" | "mismatchLabelKeys">;

/** A Pod's keys have become expressions of its selector by now, so only a key that is selected twice is at fault. */
export function mergedLabelKeys(term: Field<KeyedSelector>): void {
  const { labelSelector: selector, matchLabelKeys, mismatchLabelKeys } = term.value;
  for (const list of ["matchLabelKeys", "mismatchLabelKeys"] as const) {
    if (selector) term.at(list).each((key) => key.matches(qualifiedNameErrors));
    else term.at(list).absent(NEEDS_SELECTOR);
  }
  if (!matchLabelKeys) return;

  const keys = term.at("matchLabelKeys");
  const lastIndex = new Map(matchLabelKeys.map((key, i) => [key, i]));
  const selected = new Set(Object.keys(selector?.matchLabels ?? {}));
  for (const { key } of selector?.matchExpressions ?? []) {
    const index = lastIndex.get(key);
    // Kubernetes oddity: the path has the key's index, but not the list's name.
    if (index !== undefined && selected.has(key)) keys.item(index).shownAs(term, index).invalid(SELECTED_TWICE);
    selected.add(key);
  }
  const mismatched = new Set(mismatchLabelKeys);
  keys.each((key) => key.must((text) => !mismatched.has(text), "exists in both matchLabelKeys and mismatchLabelKeys"));
}
