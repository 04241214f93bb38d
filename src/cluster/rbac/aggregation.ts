import type { PolicyRule } from "../../api/generated/built-in.js";
import { matchesSelector } from "../../api/label-selector.js";
import type { Role } from "./rbac-objects.js";

/**
 * A ClusterRole's rules once the aggregation controller has settled: those of the roles that it selects, which may be
 * aggregates themselves. They replace its own, which stay only while the selected roles have none to give.
 */
export function aggregatedRules(role: Role, clusterRoles: readonly Role[]): readonly PolicyRule[] {
  const settled = new Map<Role, readonly PolicyRule[]>();

  function settle(current: Role): readonly PolicyRule[] {
    const selectors = current.aggregationRule?.clusterRoleSelectors;
    if (selectors === undefined) return current.rules ?? [];
    const known = settled.get(current);
    if (known !== undefined) return known;
    // A role that selects itself, directly or through others, gains nothing by it.
    settled.set(current, []);
    const gathered = clusterRoles
      .filter(({ metadata }) => selectors.some((selector) => matchesSelector(selector, metadata.labels)))
      .flatMap(settle);
    const rules = gathered.length > 0 ? [...new Set(gathered)] : (current.rules ?? []);
    settled.set(current, rules);
    return rules;
  }

  return settle(role);
}
