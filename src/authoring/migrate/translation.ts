import type { PodSecurityPolicy } from "../../api/generated/policy.js";
import { type Default, defaultsOf } from "./defaults.js";
import { type Demand, demandsOf } from "./demands.js";
import type { Grant, Grants } from "./grants.js";

/** One PodSecurityPolicy, in CEL. */
export interface Translation {
  readonly policy: PodSecurityPolicy;
  readonly name: string;
  /** The name as it can stand in that of a variable. */
  readonly id: string;
  readonly grants: readonly Grant[];
  readonly demands: readonly Demand[];
  readonly defaults: readonly Default[];
}

export function translate(policies: readonly PodSecurityPolicy[], grants: Grants): Translation[] {
  const ids = new Set<string>();
  return policies.map((policy) => {
    const name = policy.metadata.name ?? "";
    const stem = name.replace(/[^a-z0-9]+/gi, "_");
    let id = stem;
    for (let n = 2; ids.has(id); n++) id = `${stem}_${n}`;
    ids.add(id);
    return { policy, name, id, grants: grants.to(name), demands: demandsOf(policy), defaults: defaultsOf(policy) };
  });
}
