import { stringifyJson, valueAt } from "../../api/json.js";
import { groupOf, type Manifest, qualified, versionOf } from "../../api/manifest.js";
import { groupBy } from "../../api/group-by.js";
import type { Reads, StateNeed } from "../../cluster/needs.js";
import { RBAC_KINDS } from "../../cluster/policy-kinds.js";
import type { PolicyKind } from "./policy-set.js";

/** A question to the authorizer can be about any namespace. Where none will be asked, no request reads RBAC. */
export function rbacNeeds(isAsked: boolean): StateNeed[] {
  return [...RBAC_KINDS].map((kind) => ({
    groupKind: `${kind}.rbac.authorization.k8s.io`,
    everywhere: true,
    for: isAsked ? undefined : [],
  }));
}

/** The policies of one kind, their bindings, and what those lead to. */
export function policyReads(kind: PolicyKind): Reads {
  return ({ held }) => {
    const policies = held(kind);
    const bindings = groupBy(held(`${kind}Binding`), (binding) => valueAt(binding, "spec", "policyName"));
    return [
      { groupKind: `${kind}.admissionregistration.k8s.io`, vital: true },
      { groupKind: `${kind}Binding.admissionregistration.k8s.io`, vital: true },
      { groupKind: "Namespace" },
      ...rbacNeeds(policies.some(mayAskAuthorizer)),
      ...policies.flatMap((policy) => paramNeeds(policy, bindings.get(policy.metadata?.name) ?? [])),
    ];
  };
}

const asksAuthorizer = new WeakMap<Manifest, boolean>();

function mayAskAuthorizer(policy: Manifest): boolean {
  if (!asksAuthorizer.has(policy)) asksAuthorizer.set(policy, stringifyJson(policy.spec ?? {}).includes("authorizer"));
  return asksAuthorizer.get(policy) === true;
}

function paramNeeds(policy: Manifest, bindings: readonly Manifest[]): StateNeed[] {
  const apiVersion = textAt(policy, "paramKind", "apiVersion");
  const kind = textAt(policy, "paramKind", "kind");
  if (!apiVersion || !kind) return [];
  const params = { groupKind: qualified(kind, groupOf(apiVersion)), version: versionOf(apiVersion) };
  const named = bindings.map((binding) => ({
    ...params,
    name: textAt(binding, "paramRef", "name"),
    namespace: textAt(binding, "paramRef", "namespace"),
    for: valueAt(binding, "spec", "paramRef") ? undefined : [],
  }));
  // Even with no binding, an object of the kind proves that the kind exists.
  return named.length > 0 ? named : [{ ...params, for: [] }];
}

function textAt({ spec }: Manifest, ...path: string[]): string | undefined {
  const value = valueAt(spec, ...path);
  return typeof value === "string" && value !== "" ? value : undefined;
}
