import { KINDS } from "./generated/kinds.js";

/** What a type token such as `kadmit:policy/v1:PodDisruptionBudgetPatch` stands for. */
export interface ResourceType {
  readonly apiVersion: string;
  readonly kind: string;
  /** It owns some fields of an object that something else created. */
  readonly patch: boolean;
  readonly namespaced: boolean;
  readonly hasStatus: boolean;
  /** Every version of the kind, the most stable first. */
  readonly apiVersions: readonly string[];
}

export function resourceTypeOf(token: string): ResourceType {
  const [, apiVersion = "", className = ""] = token.split(":");
  const kind = className.replace(/Patch$/, "");
  const row = KINDS.find((each) => each.kind === kind);
  const apiVersions = row?.versions.map((version) => `${row.group}/${version}`) ?? [];
  if (!row || !apiVersions.includes(apiVersion)) throw new Error(`kadmit has no resource type ${token}`);
  const { namespaced, hasStatus } = row;
  return { apiVersion, kind, patch: kind !== className, namespaced, hasStatus, apiVersions };
}
