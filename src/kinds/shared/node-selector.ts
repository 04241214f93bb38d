import type { NodeSelector, NodeSelectorRequirement, NodeSelectorTerm } from "../../api/generated/built-in.js";
import { dns1123SubdomainErrors, labelValueErrors, qualifiedNameErrors } from "../../api/names.js";
import type { Field } from "../toolkit/field.js";
import { selectorRequirement } from "../toolkit/labels.js";

/** As a Pod's and a PersistentVolume's affinity have it: values are checked if the stored ones would pass too. */
export function requiredNodeSelector(selector: Field<NodeSelector>): void {
  nodeSelector(selector, true);
  if (selector.release.has("node-affinity-values-checked")) selector.ratchet(nodeSelectorValues);
}

/** With `anyValue`, the values of expressions need not be label values. */
export function nodeSelector(selector: Field<NodeSelector>, anyValue: boolean = false): void {
  selector.at("nodeSelectorTerms").required("must have at least one node selector term").each(nodeSelectorTerm);
  if (!anyValue) nodeSelectorValues(selector);
}

function nodeSelectorValues(selector: Field<NodeSelector>): void {
  selector.at("nodeSelectorTerms").each((term) => {
    term.at("matchExpressions").each((each) => each.at("values").each((value) => value.matches(labelValueErrors)));
  });
}

export function nodeSelectorTerm(term: Field<NodeSelectorTerm>): void {
  term.at("matchExpressions").each(labelRequirement);
  term.at("matchFields").each(fieldRequirement);
}

function labelRequirement(requirement: Field<NodeSelectorRequirement>): void {
  const { operator, values } = requirement.value;
  if (operator !== "Gt" && operator !== "Lt") return selectorRequirement(requirement);
  if (values?.length !== 1) {
    requirement.at("values").missing("must be specified single value when `operator` is 'Lt' or 'Gt'");
  }
  requirement.at("key").matches(qualifiedNameErrors);
}

function fieldRequirement(requirement: Field<NodeSelectorRequirement>): void {
  const { key, operator } = requirement.value;
  const values = requirement.at("values");
  if (operator !== "In" && operator !== "NotIn") requirement.at("operator").invalid("not a valid selector operator");
  else if (values.value?.length !== 1) {
    values.missing("must be only one value when `operator` is 'In' or 'NotIn' for node field selector");
  }
  if (key === "metadata.name") values.each((name) => name.matches(dns1123SubdomainErrors));
  else requirement.at("key").invalid("not a valid field selector key");
}
