import type { Operation } from "../../api/request.js";
import type { Catalog } from "../../schema/catalog.js";
import type { Kind } from "../../schema/kind.js";

/** A rule of a policy, a binding or a webhook. */
export interface Rule {
  readonly apiGroups?: readonly string[];
  readonly apiVersions?: readonly string[];
  readonly operations?: readonly string[];
  readonly resources?: readonly string[];
  readonly resourceNames?: readonly string[];
  readonly scope?: string;
}

/** What rules are matched against. Without a name, `resourceNames` are taken to match. */
export interface Target {
  readonly resource: Kind;
  readonly subresource: string;
  readonly operation: Operation;
  readonly name?: string;
}

const lists = (values: readonly string[] | undefined, value: string): boolean =>
  values !== undefined && (values.includes(value) || values.includes("*"));

function covers(rule: Rule, resource: Kind, { subresource, operation, name }: Target): boolean {
  return (
    lists(rule.apiGroups, resource.group) &&
    lists(rule.apiVersions, resource.version) &&
    lists(rule.operations, operation) &&
    rule.scope !== (resource.namespaced ? "Cluster" : "Namespaced") &&
    (name === undefined || !rule.resourceNames?.length || rule.resourceNames.includes(name)) &&
    (rule.resources ?? []).some((pattern) => {
      // Kubernetes oddity: `pods/*` also matches plain `pods`.
      const [main, ...rest] = pattern.split("/");
      const sub = rest.join("/");
      return (main === "*" || main === resource.resource) && (sub === "*" || sub === subresource);
    })
  );
}

/** The version of the resource that the rules ask for: the request's own if they cover it, or else an equivalent. */
export function matchRules(
  rules: readonly Rule[] | undefined,
  matchPolicy: string | undefined,
  target: Target,
  catalog: Catalog,
): Kind | undefined {
  if (!rules?.length) return undefined;
  const { resource, subresource } = target;
  if (rules.some((rule) => covers(rule, resource, target))) return resource;
  if (matchPolicy !== "Equivalent" || resource.origin === "guessed") return undefined;
  const equivalents = catalog
    .versionsOf(resource)
    .filter((each) => !subresource || each.subresources.includes(subresource));
  for (const rule of rules) {
    const equivalent = equivalents.find((each) => covers(rule, each, target));
    if (equivalent) return equivalent;
  }
  return undefined;
}
