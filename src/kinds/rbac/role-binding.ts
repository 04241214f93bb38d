import type { RoleBinding } from "../../api/generated/built-in.js";
import { pathSegmentErrors } from "../../api/names.js";
import type { Strategy } from "../strategy.js";

const RBAC = "rbac.authorization.k8s.io";

export const roleBindingStrategy: Strategy<RoleBinding> = {
  defaults({ roleRef, subjects = [] }) {
    roleRef.apiGroup ||= RBAC;
    for (const subject of subjects) if (subject.kind === "User" || subject.kind === "Group") subject.apiGroup ??= RBAC;
  },
  nameRule: pathSegmentErrors,
};
