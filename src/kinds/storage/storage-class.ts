import type { StorageClass, TopologySelectorTerm, VolumeAttributesClass } from "../../api/generated/built-in.js";
import { equalJson, stringifyJson } from "../../api/json.js";
import { qualifiedNameErrors } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import { nodeLabelMapWarnings } from "../shared/node-labels.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";
import { uniqueItems } from "../toolkit/members.js";
import { forbidChange } from "../toolkit/updates.js";

export const storageClassStrategy: Strategy<StorageClass> = {
  defaults(storageClass) {
    storageClass.reclaimPolicy ??= "Delete";
    storageClass.volumeBindingMode ??= "Immediate";
  },
  warnings: ({ allowedTopologies = [] }, { release }) =>
    (!release.has("class-label-warnings") ? [] : allowedTopologies).flatMap(({ matchLabelExpressions = [] }, i) =>
      matchLabelExpressions.flatMap(({ key }, j) =>
        nodeLabelMapWarnings({ [key]: "" }, () => `allowedTopologies[${i}].matchLabelExpressions[${j}].key`, release),
      ),
    ),
  validate(storageClass, { request }) {
    provisioning(storageClass.at("provisioner"), storageClass.at("parameters"));
    storageClass.at("reclaimPolicy").optional().oneOf(["Delete", "Retain"]);
    storageClass.at("volumeBindingMode").oneOf(["Immediate", "WaitForFirstConsumer"]).immutable();
    storageClass.at("allowedTopologies").check(topologies);
    for (const name of ["parameters", "provisioner", "reclaimPolicy"] as const) {
      if (storageClass.release.has("storage-class-fields-immutable")) storageClass.at(name).immutable();
      else forbidChange(storageClass.at(name), `updates to ${name} are forbidden.`);
    }
    // Kubernetes oddity: an empty map is stored as none, and then differs from itself.
    if (storageClass.isUpdate && equalJson(request?.sent.parameters, {})) {
      storageClass.at("parameters").forbidden("updates to parameters are forbidden.");
    }
  },
};

export const attributesClassStrategy: Strategy<VolumeAttributesClass> = {
  validate(attributes) {
    provisioning(attributes.at("driverName"), attributes.at("parameters"));
    attributes.at("parameters").required("must contain at least one key/value pair");
    for (const name of ["driverName", "parameters"] as const)
      forbidChange(attributes.at(name), `updates to ${name} are forbidden.`);
  },
};

const MOST_PARAMETERS = 512;
const PARAMETERS_LIMIT = 256 * 1024;

function provisioning(driver: Field<string>, parameters: Field<Record<string, string> | undefined>): void {
  driver.holding(driver.value.toLowerCase()).required().matches(qualifiedNameErrors);
  const entries = Object.entries(parameters.value ?? {});
  if (entries.length > MOST_PARAMETERS) return parameters.tooLong(MOST_PARAMETERS);
  if (entries.some(([key]) => key === "")) parameters.invalid("field can not be empty.", "");
  if (byteLength(entries.flat().join("")) > PARAMETERS_LIMIT) parameters.tooLong(PARAMETERS_LIMIT);
}

function topologies(terms: Field<TopologySelectorTerm[]>): void {
  // Kubernetes oddity: an empty term counts as a repeat.
  const seen = new Set(["[]"]);
  terms.each((term) => {
    const keys = new Set<string>();
    const expressions = term.at("matchLabelExpressions").each((expression) => {
      expression.at("values").required().check(uniqueItems);
      expression.at("key").matches(qualifiedNameErrors).unique(keys);
    });
    const byKey = new Map(expressions.value?.map(({ key, values }) => [key, [...new Set(values)].sort()]));
    const meaning = stringifyJson([...byKey].sort());
    if (seen.has(meaning)) expressions.duplicate("");
    seen.add(meaning);
  });
}
