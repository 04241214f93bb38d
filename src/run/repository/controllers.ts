import type { Manifest } from "../../api/manifest.js";
import type { Plan } from "../../sources/render/plan.js";

/** The rights that Flux and Argo CD are installed with, which a repository need not hold. */
export function controllerBindings({ objects }: Plan): Manifest[] {
  const users = new Set(objects.flatMap(({ handling }) => (handling?.isAdmin && handling.userInfo?.username) || []));
  if (users.size === 0) return [];
  const apiGroup = "rbac.authorization.k8s.io";
  return [
    {
      apiVersion: `${apiGroup}/v1`,
      kind: "ClusterRoleBinding",
      metadata: { name: "kadmit:controllers" },
      roleRef: { apiGroup, kind: "ClusterRole", name: "cluster-admin" },
      subjects: [...users].map((name) => ({ apiGroup, kind: "User", name })),
    },
  ];
}
