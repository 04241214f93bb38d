// Which requests a policy, a binding or a webhook is about.
import type { MatchResources } from "../../api/generated/policy.js";
import { pathSegmentErrors } from "../../api/names.js";
import type { Field } from "../toolkit/field.js";
import { labelSelector } from "../toolkit/labels.js";

type Texts = string[] | undefined;
type Rule = Partial<Record<"operations" | "apiGroups" | "apiVersions" | "resources", Texts>> & { scope?: string };

const covered = (wildcard: string, what: string): string => `if '${wildcard}' is present, must not specify ${what}`;

export function matchResources(match: Field<MatchResources>): void {
  match.at("matchPolicy").oneOf(["Equivalent", "Exact"]);
  match.at("namespaceSelector").check(labelSelector);
  match.at("objectSelector").check(labelSelector);
  for (const list of ["resourceRules", "excludeResourceRules"] as const) {
    match.at(list).each((rule) => {
      const names = new Set<string>();
      rule.at("resourceNames").each((name) => name.matches(pathSegmentErrors).unique(names));
      resourceRule(rule);
    });
  }
}

/** A DELETE has nothing to mutate. Kubernetes oddity: the path of this error names no rule. */
export function mutableOperations(match: Field<MatchResources>): void {
  match.at("resourceRules").each((rule) => {
    const operations = rule.renamed().at("operations");
    operations.each((operation) => operation.renamed().oneOf(["*", "CONNECT", "CREATE", "UPDATE"]));
  });
}

export function resourceRule(rule: Field<Rule>): void {
  const operations = wildcardList(rule.at("operations"), "operations");
  operations.each((operation) => operation.oneOf(["*", "CONNECT", "CREATE", "DELETE", "UPDATE"]));
  wildcardList(rule.at("apiGroups"), "API groups");
  wildcardList(rule.at("apiVersions"), "API versions").each((version) => version.required());
  rule.at("resources").required().check(resources);
  rule.at("scope").oneOf(["*", "Cluster", "Namespaced"]);
}

function wildcardList(list: Field<Texts>, noun: string): Field<Texts> {
  return list.required().must((values) => values.length === 1 || !values.includes("*"), covered("*", `other ${noun}`));
}

function resources(list: Field<string[]>): void {
  const earlier = new Set<string>();
  list.each((item) => {
    const entry = item.value;
    const slash = entry.indexOf("/");
    item.required();
    for (const wildcard of slash < 0 ? [] : [`${entry.slice(0, slash)}/*`, `*${entry.slice(slash)}`]) {
      if (earlier.has(wildcard)) item.invalid(covered(wildcard, entry));
    }
    earlier.add(entry);
  });
  if (list.value.length > 1 && earlier.has("*/*")) list.invalid(covered("*/*", "other resources"));
  // Kubernetes oddity: only the last plain resource counts, so ["pods", "*"] passes and ["*", "pods"] does not.
  if (earlier.has("*") && list.value.findLast((entry) => entry !== "" && !entry.includes("/")) !== "*") {
    list.invalid(covered("*", "other resources without subresources"));
  }
}
