import type { JsonObject } from "./json.js";
import type { Manifest } from "./manifest.js";

export type Operation = "CREATE" | "UPDATE" | "DELETE" | "CONNECT";

/** Who makes a request. */
export type UserInfo = {
  username: string;
  uid?: string;
  groups?: string[];
  extra?: Record<string, string[]>;
};

/** One request to the API server, with the fields of an AdmissionReview's `request`. */
export interface AdmissionRequest {
  /** CREATE by default. */
  operation?: Operation;
  object?: Manifest | null;
  /** The stored object, for an UPDATE or a DELETE. */
  oldObject?: Manifest | null;
  subResource?: string;
  userInfo?: UserInfo;
  dryRun?: boolean;
  /** What `request.options` holds. By default, the options of a request with strict field validation. */
  options?: JsonObject | null;
  /** The last three are needed only where the object cannot tell them, as with `pods/exec` or `deployments/scale`. */
  resource?: { group?: string; version: string; resource: string };
  name?: string;
  namespace?: string;
}

export const ADMIN: UserInfo = { username: "admin", uid: "admin", groups: ["system:masters", "system:authenticated"] };

export function serviceAccountUser(namespace: string, name: string): UserInfo {
  return {
    username: `system:serviceaccount:${namespace}:${name}`,
    groups: ["system:serviceaccounts", `system:serviceaccounts:${namespace}`, "system:authenticated"],
  };
}

/** A question for the authorizer: about a resource, or about a URL path. */
export type AccessQuestion = { user: UserInfo; verb: string } & (
  | { path: string }
  | { path?: undefined; group: string; resource: string; subresource?: string; namespace?: string; name?: string }
);

export type Authorizer = (question: AccessQuestion) => { allowed: boolean; reason: string };
