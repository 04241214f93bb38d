import { type FieldError, type FieldPath, invalid, required } from "../../api/field-error.js";
import type { MatchResources, NamedRuleWithOperations } from "../../api/generated/policy.js";
import { selectorErrors } from "../../api/label-selector.js";
import { pathSegmentErrors } from "../../api/names.js";
import { choiceErrors, nameErrors, repeatCheck } from "./checks.js";

const OPERATIONS = ["*", "CONNECT", "CREATE", "DELETE", "UPDATE"];
const MUTABLE_OPERATIONS = ["*", "CONNECT", "CREATE", "UPDATE"];

export function matchResourcesErrors(match: MatchResources | undefined, path: FieldPath): FieldError[] {
  if (!match) return [];
  return [
    ...choiceErrors([...path, "matchPolicy"], match.matchPolicy, ["Equivalent", "Exact"]),
    ...selectorErrors(match.namespaceSelector, [...path, "namespaceSelector"]),
    ...selectorErrors(match.objectSelector, [...path, "objectSelector"]),
    ...(["resourceRules", "excludeResourceRules"] as const).flatMap((field) =>
      (match[field] ?? []).flatMap((rule, i) => ruleErrors(rule, [...path, field, i])),
    ),
  ];
}

/** A DELETE has nothing to mutate. Kubernetes oddity: the path of this error names no rule. */
export function immutableOperationErrors(match: MatchResources | undefined, path: FieldPath): FieldError[] {
  return (match?.resourceRules ?? [])
    .flatMap((rule) => rule.operations ?? [])
    .flatMap((operation) => choiceErrors([...path, "resourceRules", "operations"], operation, MUTABLE_OPERATIONS));
}

export function ruleErrors(rule: NamedRuleWithOperations, path: FieldPath): FieldError[] {
  const repeated = repeatCheck();
  return [
    ...(rule.resourceNames ?? []).flatMap((name, i) => [
      ...nameErrors([...path, "resourceNames", i], name, pathSegmentErrors),
      ...repeated([...path, "resourceNames", i], name),
    ]),
    ...wildcardListErrors([...path, "operations"], rule.operations, "operations"),
    ...(rule.operations ?? []).flatMap((operation, i) =>
      choiceErrors([...path, "operations", i], operation, OPERATIONS),
    ),
    ...wildcardListErrors([...path, "apiGroups"], rule.apiGroups, "API groups"),
    ...wildcardListErrors([...path, "apiVersions"], rule.apiVersions, "API versions"),
    ...(rule.apiVersions ?? []).flatMap((version, i) => (version ? [] : [required([...path, "apiVersions", i])])),
    ...resourceErrors([...path, "resources"], rule.resources),
    ...choiceErrors([...path, "scope"], rule.scope, ["*", "Cluster", "Namespaced"]),
  ];
}

function wildcardListErrors(path: FieldPath, values: string[] | undefined, noun: string): FieldError[] {
  if (!values?.length) return [required(path)];
  return values.length > 1 && values.includes("*") ? [coveredBy("*", path, values, `other ${noun}`)] : [];
}

function resourceErrors(path: FieldPath, resources: string[] | undefined): FieldError[] {
  if (!resources?.length) return [required(path)];
  const earlier = new Set<string>();
  const errors = resources.flatMap((entry, i) => {
    if (entry === "") return [required([...path, i])];
    const slash = entry.indexOf("/");
    const wildcards = slash < 0 ? [] : [`${entry.slice(0, slash)}/*`, `*${entry.slice(slash)}`];
    const covering = wildcards.filter((wildcard) => earlier.has(wildcard));
    earlier.add(entry);
    return covering.map((wildcard) => coveredBy(wildcard, [...path, i], entry, entry));
  });
  if (resources.length > 1 && earlier.has("*/*")) errors.push(coveredBy("*/*", path, resources, "other resources"));
  // Kubernetes oddity: only the last plain resource counts, so ["pods", "*"] passes and ["*", "pods"] does not.
  if (earlier.has("*") && resources.findLast((entry) => entry !== "" && !entry.includes("/")) !== "*") {
    errors.push(coveredBy("*", path, resources, "other resources without subresources"));
  }
  return errors;
}

function coveredBy(wildcard: string, path: FieldPath, value: string | string[], what: string): FieldError {
  return invalid(path, value, `if '${wildcard}' is present, must not specify ${what}`);
}
