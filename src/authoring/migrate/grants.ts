// Who may `use` a PodSecurityPolicy. The answer is written into the new policies: a question to the authorizer costs
// so much that a policy could ask about seven PodSecurityPolicies at most.
import type { Subject } from "../../api/generated/built-in.js";
import { compareText } from "../../api/text.js";
import { createRbacIndex } from "../../cluster/rbac/rbac-index.js";
import type { Binding } from "../../cluster/rbac/rbac-objects.js";
import { ruleAllows } from "../../cluster/rbac/rule.js";
import type { Store } from "../../cluster/store.js";

export const EVERYWHERE = "*";
/** It needs no grant. */
export const MASTERS = "Group system:masters";

export interface Grant {
  /** Or `EVERYWHERE`. */
  readonly namespace: string;
  /** Such as `Group team`. A service account is a user. */
  readonly subject: string;
}

export interface Grants {
  to(policy: string): Grant[];
  /** The bindings whose role is not in the input. */
  readonly unresolved: readonly Binding[];
}

export function grantsIn(cluster: Store): Grants {
  const index = createRbacIndex(cluster, cluster.release);
  const namespaces = cluster
    .list("RoleBinding.rbac.authorization.k8s.io")
    .map(({ metadata }) => metadata.namespace ?? "");
  const bindings = [...new Set(["", ...namespaces.sort(compareText)])].flatMap((scope) =>
    index.bindingsIn(scope).map((binding) => ({ scope, binding, rules: index.rulesOf(binding.roleRef, scope) })),
  );
  return {
    unresolved: bindings.filter(({ rules }) => !rules).map(({ binding }) => binding),
    to(name) {
      const question = { user: { username: "" }, verb: "use", resource: "podsecuritypolicies", name };
      const granting = bindings.filter(({ rules = [] }) =>
        rules.some((rule) => ["policy", "extensions"].some((group) => ruleAllows(rule, { ...question, group }))),
      );
      return [
        { namespace: EVERYWHERE, subject: MASTERS },
        ...granting.flatMap(({ scope, binding: { subjects = [] } }) =>
          subjects.map((subject) => ({ namespace: scope || EVERYWHERE, subject: nameOf(subject, scope) })),
        ),
      ];
    },
  };
}

function nameOf({ kind, name, namespace }: Subject, scope: string): string {
  return kind === "ServiceAccount" ? `User system:serviceaccount:${namespace || scope}:${name}` : `${kind} ${name}`;
}
