// The annotations that named a container's seccomp and AppArmor profiles before there were fields for them.
import type { SeccompProfile } from "./generated/built-in.js";

export const SECCOMP_POD_KEY = "seccomp.security.alpha.kubernetes.io/pod";
export const SECCOMP_CONTAINER_PREFIX = "container.seccomp.security.alpha.kubernetes.io/";
export const APP_ARMOR_PREFIX = "container.apparmor.security.beta.kubernetes.io/";

/** A PodSecurityPolicy's own annotations. An allow list is separated by commas, with no spaces. */
export const SECCOMP_DEFAULT_KEY = "seccomp.security.alpha.kubernetes.io/defaultProfileName";
export const SECCOMP_ALLOWED_KEY = "seccomp.security.alpha.kubernetes.io/allowedProfileNames";
export const APP_ARMOR_DEFAULT_KEY = "apparmor.security.beta.kubernetes.io/defaultProfileName";
export const APP_ARMOR_ALLOWED_KEY = "apparmor.security.beta.kubernetes.io/allowedProfileNames";

/** A seccomp or AppArmor field as its annotation spells it; "" if it is not valid. */
export function profileName({ type, localhostProfile }: SeccompProfile): string {
  if (type === "Localhost") return localhostProfile === undefined ? "" : `localhost/${localhostProfile}`;
  return type === "RuntimeDefault" ? "runtime/default" : type === "Unconfined" ? "unconfined" : "";
}
