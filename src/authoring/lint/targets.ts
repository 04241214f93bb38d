// The requests that a cluster can get, and those of them that reach a policy.
import { matchRules, type Rule, type Target } from "../../admission/matching/rules.js";
import type { MatchResources } from "../../api/generated/policy.js";
import { apiVersionOf } from "../../api/manifest.js";
import type { Operation } from "../../api/request.js";
import type { Catalog } from "../../schema/catalog.js";
import type { Kind } from "../../schema/kind.js";

/** One sort of request, with the kind of its object. */
export interface Scenario extends Target {
  readonly kind: Kind;
}

const WRITES: readonly Operation[] = ["CREATE", "UPDATE", "DELETE"];
const CREATED_KINDS = ["Eviction", "Binding", "TokenRequest"];
const known = new WeakMap<Catalog, Scenario[]>();

function scenariosOf(resource: Kind, catalog: Catalog): Scenario[] {
  const ofParts = resource.subresources.map((subresource): Scenario => {
    const kind = catalog.findSubresource(resource, subresource) ?? resource;
    const operation = kind.kind.endsWith("Options")
      ? "CONNECT"
      : CREATED_KINDS.includes(kind.kind)
        ? "CREATE"
        : "UPDATE";
    return { resource, subresource, operation, kind };
  });
  return [...WRITES.map((operation) => ({ resource, subresource: "", operation, kind: resource })), ...ofParts];
}

export function targetsIn(catalog: Catalog): readonly Scenario[] {
  const targets = known.get(catalog) ?? catalog.kinds().flatMap((resource) => scenariosOf(resource, catalog));
  known.set(catalog, targets);
  return targets;
}

/** A group in which a CRD that is not at hand may serve anything. That of a CRD must have a dot in it. */
export function isCustomGroup(group: string, catalog: Catalog): boolean {
  return group.includes(".") && !catalog.kinds().some((kind) => kind.group === group && kind.origin === "built-in");
}

/** Stand-ins, with nothing but metadata, for the custom resources that the rules may mean. */
function unknownKinds(rules: readonly Rule[], catalog: Catalog): Kind[] {
  return rules.flatMap(({ apiGroups = [], apiVersions = [], resources = [], scope }) =>
    apiGroups.flatMap((group) =>
      resources.flatMap((resource) => {
        const isServed = catalog
          .kinds()
          .some((kind) => kind.resource === resource && [kind.group, "*"].includes(group));
        if (isServed || resource.includes("/") || !(group === "*" || isCustomGroup(group, catalog))) return [];
        const apiVersion = apiVersionOf(group, apiVersions[0] ?? "*");
        return catalog.guess(apiVersion, resource, { resource, namespaced: scope !== "Cluster" });
      }),
    ),
  );
}

/** What passes the policy's rules and, if it has bindings, those of one of them. */
export function scenariosFor(
  constraints: MatchResources | undefined,
  bindings: readonly (MatchResources | undefined)[],
  catalog: Catalog,
): Scenario[] {
  function admits(criteria: MatchResources | undefined, target: Target): boolean {
    const { resourceRules, excludeResourceRules = [] } = criteria ?? {};
    const exclusions = excludeResourceRules.filter(({ resourceNames }) => !resourceNames?.length);
    const isIncluded = !resourceRules?.length || matchRules(resourceRules, "Exact", target, catalog) !== undefined;
    return isIncluded && !matchRules(exclusions, "Exact", target, catalog);
  }
  const unknown = unknownKinds(constraints?.resourceRules ?? [], catalog).flatMap((kind) => scenariosOf(kind, catalog));
  const matched = [...targetsIn(catalog), ...unknown].filter((target) => admits(constraints, target));
  const bound = matched.filter((target) => bindings.some((binding) => admits(binding, target)));
  return bound.length > 0 ? bound : matched;
}
