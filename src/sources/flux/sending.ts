// Who sends what Flux deploys, and to which cluster.
import type { Manifest } from "../../api/manifest.js";
import { serviceAccountUser, type UserInfo } from "../../api/request.js";
import { textAt } from "../fields.js";
import { namespaceOf } from "../render/deployed.js";
import type { Scope } from "../render/scope.js";

/** A cluster that is reached by a kubeconfig goes by the name of its Secret. */
export function targetOf({ spec }: Manifest, { target }: Scope): string {
  const name = textAt(spec, "kubeConfig", "secretRef", "name") || textAt(spec, "kubeConfig", "configMapRef", "name");
  return name.replace(/(?<=.)-kubeconfig$/, "") || target;
}

/** Through a kubeconfig, the user is not known. */
export function senderOf(object: Manifest, controller: string): { userInfo?: UserInfo; isAdmin?: boolean } {
  const account = textAt(object, "spec", "serviceAccountName");
  if (account) return { userInfo: serviceAccountUser(namespaceOf(object) || "default", account) };
  return textAt(object, "spec", "kubeConfig", "secretRef", "name")
    ? {}
    : { userInfo: serviceAccountUser("flux-system", controller), isAdmin: true };
}
