import type { ClusterRole, RoleBinding } from "../../api/generated/built-in.js";

/** What the authorizer reads of a Role or a ClusterRole. */
export type Role = Pick<ClusterRole, "metadata" | "rules" | "aggregationRule">;

/** What it reads of a RoleBinding or a ClusterRoleBinding. */
export type Binding = Pick<RoleBinding, "metadata" | "roleRef" | "subjects">;

export interface RbacObjects {
  ClusterRole: Role;
  Role: Role;
  ClusterRoleBinding: Binding;
  RoleBinding: Binding;
}

export type RbacKind = keyof RbacObjects;
