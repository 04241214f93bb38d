import type { Manifest } from "../api/manifest.js";

const ADMISSION_POLICIES = ["ValidatingAdmissionPolicy", "MutatingAdmissionPolicy"];

/** The kinds that count only if the server would have accepted them. */
export const POLICY_KINDS: ReadonlySet<string> = new Set([
  ...ADMISSION_POLICIES.flatMap((kind) => [kind, `${kind}Binding`]),
  "PodSecurityPolicy",
]);

export const RBAC_KINDS: ReadonlySet<string> = new Set(["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"]);

export function isAdmissionPolicy({ kind }: Manifest): boolean {
  return ADMISSION_POLICIES.includes(kind);
}
