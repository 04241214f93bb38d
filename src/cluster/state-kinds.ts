import { valueAt } from "../api/json.js";
import type { Manifest } from "../api/manifest.js";

const ADMISSION_POLICIES = ["ValidatingAdmissionPolicy", "MutatingAdmissionPolicy"];

/** The kinds that count only if the server would have accepted them. */
export const POLICY_KINDS: ReadonlySet<string> = new Set([
  ...ADMISSION_POLICIES.flatMap((kind) => [kind, `${kind}Binding`]),
  "PodSecurityPolicy",
]);

export const RBAC_KINDS: ReadonlySet<string> = new Set(["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"]);

/** The kinds that admission reads, besides those that policies take as params. */
export const STATE_KINDS: ReadonlySet<string> = new Set([
  ...POLICY_KINDS,
  ...RBAC_KINDS,
  "CustomResourceDefinition",
  "IngressClass",
  "LimitRange",
  "MutatingWebhookConfiguration",
  "Namespace",
  "PriorityClass",
  "ResourceQuota",
  "RuntimeClass",
  "ServiceAccount",
  "StorageClass",
  "ValidatingWebhookConfiguration",
]);

export function isAdmissionPolicy({ kind }: Manifest): boolean {
  return ADMISSION_POLICIES.includes(kind);
}

export function paramKindsOf(manifests: Iterable<Manifest>): Set<string> {
  const kinds = new Set<string>();
  for (const manifest of manifests) {
    const kind = isAdmissionPolicy(manifest) && valueAt(manifest, "spec", "paramKind", "kind");
    if (typeof kind === "string") kinds.add(kind);
  }
  return kinds;
}
