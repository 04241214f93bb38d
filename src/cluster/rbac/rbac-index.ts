import type { PolicyRule, RoleRef } from "../../api/generated/built-in.js";
import { compareText } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import type { ObjectStore } from "../cluster-state.js";
import { aggregatedRules } from "./aggregation.js";
import { bootstrapObjects } from "./bootstrap.js";
import type { Binding, RbacKind, RbacObjects, Role } from "./rbac-objects.js";

/** A cluster's roles and bindings, the server's own among them. A scope is a namespace, or "" for the cluster. */
export interface RbacIndex {
  /** In name order, where the server's is random. */
  bindingsIn(scope: string): readonly Binding[];
  /** Undefined if the role does not exist. */
  rulesOf(roleRef: RoleRef, scope: string): readonly PolicyRule[] | undefined;
}

export function createRbacIndex(store: ObjectStore, release: Release): RbacIndex {
  /** By namespace and name, so that a manifest replaces the bootstrap object whose name it has. */
  function load<K extends RbacKind>(kind: K): Map<string, RbacObjects[K]> {
    const given = store.list<RbacObjects[K]>(`${kind}.rbac.authorization.k8s.io`);
    const all = [...bootstrapObjects(kind, release), ...given];
    return new Map(all.map((each) => [`${each.metadata.namespace ?? ""}/${each.metadata.name}`, each]));
  }
  const roles = load("Role");
  const clusterRoles = load("ClusterRole");
  const clusterRules = new Map<Role, readonly PolicyRule[]>();

  const bindings = new Map<string, Binding[]>();
  const unordered = [...load("ClusterRoleBinding"), ...load("RoleBinding")];
  for (const [, binding] of unordered.sort(([left], [right]) => compareText(left, right))) {
    const scope = binding.metadata.namespace ?? "";
    if (!bindings.get(scope)?.push(binding)) bindings.set(scope, [binding]);
  }

  return {
    bindingsIn: (scope) => bindings.get(scope) ?? [],
    rulesOf({ kind, name }, scope) {
      const role = kind === "Role" ? roles.get(`${scope}/${name}`) : clusterRoles.get(`/${name}`);
      if (role?.aggregationRule === undefined) return role && (role.rules ?? []);
      const rules = clusterRules.get(role) ?? aggregatedRules(role, [...clusterRoles.values()]);
      clusterRules.set(role, rules);
      return rules;
    },
  };
}
