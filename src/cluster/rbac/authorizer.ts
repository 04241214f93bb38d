import { aggregate } from "../../api/field-error.js";
import type { RoleRef, Subject } from "../../api/generated/built-in.js";
import type { Authorizer, UserInfo } from "../../api/request.js";
import { goQuote } from "../../api/text.js";
import type { Release } from "../../releases/release.js";
import type { ObjectStore } from "../cluster-state.js";
import { createRbacIndex, type RbacIndex } from "./rbac-index.js";
import type { Binding } from "./rbac-objects.js";
import { ruleAllows } from "./rule.js";

/** Answers as a server with `--authorization-mode=RBAC` does. The store is read on the first question that needs it. */
export function createAuthorizer(store: ObjectStore, release: Release): Authorizer {
  let index: RbacIndex | undefined;
  return (question) => {
    if (question.user.groups?.includes("system:masters")) return { allowed: true, reason: "" };
    index ??= createRbacIndex(store, release);
    const namespace = question.path === undefined ? (question.namespace ?? "") : "";
    const missingRoles: string[] = [];
    for (const scope of namespace === "" ? [""] : ["", namespace]) {
      for (const binding of index.bindingsIn(scope)) {
        const subject = binding.subjects?.find((each) => isUser(each, scope, question.user));
        if (subject === undefined) continue;
        const rules = index.rulesOf(binding.roleRef, scope);
        if (rules === undefined) missingRoles.push(notFound(binding.roleRef));
        else if (rules.some((rule) => ruleAllows(rule, question))) {
          return { allowed: true, reason: `RBAC: allowed by ${describeGrant(binding, scope, subject)}` };
        }
      }
    }
    return { allowed: false, reason: missingRoles.length === 0 ? "" : `RBAC: ${aggregate(missingRoles)}` };
  };
}

function isUser(subject: Subject, scope: string, user: UserInfo): boolean {
  switch (subject.kind) {
    case "User":
      return subject.name === user.username;
    case "Group":
      return user.groups?.includes(subject.name) ?? false;
    case "ServiceAccount": {
      const namespace = subject.namespace || scope;
      return namespace !== "" && user.username === `system:serviceaccount:${namespace}:${subject.name}`;
    }
    default:
      return false;
  }
}

/** The server writes the namespace after the name. */
function describeGrant({ metadata: { name = "" }, roleRef }: Binding, scope: string, subject: Subject): string {
  const binding = scope === "" ? `ClusterRoleBinding ${goQuote(name)}` : `RoleBinding ${goQuote(`${name}/${scope}`)}`;
  const grantee = subject.kind === "ServiceAccount" ? `${subject.name}/${subject.namespace || scope}` : subject.name;
  return `${binding} of ${roleRef.kind} ${goQuote(roleRef.name)} to ${subject.kind} ${goQuote(grantee)}`;
}

function notFound({ kind, name }: RoleRef): string {
  return `${kind.toLowerCase()}.rbac.authorization.k8s.io ${goQuote(name)} not found`;
}
