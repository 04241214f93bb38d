import type { PolicyRule } from "../../api/generated/built-in.js";
import type { AccessQuestion } from "../../api/request.js";

export function ruleAllows(rule: PolicyRule, question: AccessQuestion): boolean {
  if (!covers(rule.verbs, question.verb)) return false;
  if (question.path !== undefined) {
    return rule.nonResourceURLs?.some((pattern) => matchesUrl(pattern, question.path)) ?? false;
  }
  const { group, resource, subresource, name = "" } = question;
  if (!covers(rule.apiGroups, group)) return false;
  // `*/scale` is a wildcard, but `pods/*` is not, nor is `*` among the names.
  const coversResource = subresource
    ? covers(rule.resources, `${resource}/${subresource}`) || covers(rule.resources, `*/${subresource}`)
    : covers(rule.resources, resource);
  return coversResource && (!rule.resourceNames?.length || rule.resourceNames.includes(name));
}

function covers(list: readonly string[] | undefined, value: string): boolean {
  return list?.some((each) => each === "*" || each === value) ?? false;
}

function matchesUrl(pattern: string, path: string): boolean {
  let prefix = pattern;
  while (prefix.endsWith("*")) prefix = prefix.slice(0, -1);
  return prefix === pattern ? path === pattern : path.startsWith(prefix);
}
