import { serviceAccountUser, type UserInfo } from "../api/request.js";
import { UsageError } from "../api/usage-error.js";

/** The user as the server completes one that is impersonated. */
export function impersonated(username: string | undefined, groups: string[] = []): UserInfo | undefined {
  if (!username) {
    if (groups.length > 0) throw new UsageError("--as-group needs --as");
    return undefined;
  }
  const [, namespace, name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(username) ?? [];
  if (namespace && name && groups.length === 0) return serviceAccountUser(namespace, name);
  const standing = username === "system:anonymous" ? "system:unauthenticated" : "system:authenticated";
  const hasStanding = groups.includes(standing) || groups.includes("system:unauthenticated");
  return { username, groups: hasStanding ? groups : [...groups, standing] };
}
