import type { Pod } from "../../api/generated/built-in.js";
import { serviceAccountUser, type UserInfo } from "../../api/request.js";
import type { Review } from "../plugin.js";

/** The kind began in `extensions`, and grants written for that group still count. */
const GROUPS = ["policy", "extensions"];

/** Whether the Pod's service account, or whoever makes the request, may `use` the policy in the Pod's namespace. */
export function mayUse({ cluster, namespace, user: requester }: Review, pod: Pod, name: string): boolean {
  const { serviceAccountName } = pod.spec;
  const users = serviceAccountName ? [requester, unauthenticatedAccount(namespace, serviceAccountName)] : [requester];
  return users.some((user) =>
    GROUPS.some(
      (group) =>
        cluster.authorize({ user, verb: "use", group, resource: "podsecuritypolicies", namespace, name }).allowed,
    ),
  );
}

/** The account has not logged in, so it lacks the group that a login adds. */
function unauthenticatedAccount(namespace: string, name: string): UserInfo {
  const { username, groups } = serviceAccountUser(namespace, name);
  return { username, groups: groups?.filter((group) => group !== "system:authenticated") };
}
