// Which of a cluster's objects to judge, to learn what some new policies would break.
import type { Engine } from "../../admission/engine.js";
import { matchRules } from "../../admission/matching/rules.js";
import { foreignPolicies } from "../../admission/other-engines/policy-engine.js";
import { valueAt } from "../../api/json.js";
import { groupKindOf, groupOf, type Manifest } from "../../api/manifest.js";
import { podTemplatePath } from "../../api/pod.js";
import { isFleeting } from "../snapshot/steady.js";
import type { ServedResource } from "./cluster-api.js";
import type { ClusterSource } from "./cluster-source.js";
import { gather } from "./gather.js";

type Write = "CREATE" | "UPDATE";

export interface Audited extends ServedResource {
  /** An object is judged as an update; and as made anew, where a policy would not see its update. */
  readonly operations: readonly Write[];
  /** It is read only for the Pods that it would create. */
  readonly forItsPods: boolean;
  /** The run means nothing without its objects. */
  readonly vital: boolean;
}

const WORKLOAD_GROUPS = ["", "apps", "batch"];

/** `given` are the new objects. If no policy or binding is among them, they could matter to any policy. */
export async function planAudit(
  source: ClusterSource,
  given: readonly Manifest[],
  engine: Engine,
  withPods: boolean,
): Promise<Audited[]> {
  const { catalog } = engine.cluster;
  const all = [...engine.policies.validating.policies, ...engine.policies.mutating.policies];
  const isNew = (object: Manifest | undefined): boolean =>
    given.some(({ kind, metadata }) => kind === object?.kind && metadata?.name === object.metadata?.name);
  const changed = all.filter(({ object, bindings }) => isNew(object) || bindings.some((each) => isNew(each.object)));
  const allForeign = foreignPolicies(engine.policies);
  const changedForeign = allForeign.filter(({ policy, binding }) => isNew(policy.object) || isNew(binding?.object));
  const anyIsNew = changed.length + changedForeign.length > 0;
  const foreign = anyIsNew ? changedForeign : allForeign;
  const ruleSets = (anyIsNew ? changed : all).map(({ spec }) => spec.matchConstraints?.resourceRules ?? []);
  const guardsPods = given.some(({ kind }) => kind === "PodSecurityPolicy" || kind === "Namespace");

  function operationsFor({ apiVersion, kind, ...hints }: ServedResource): Write[] {
    const resource = catalog.guess(apiVersion, kind, hints);
    const seen = ruleSets.map((rules) =>
      (["UPDATE", "CREATE"] as const).find((operation) =>
        matchRules(rules, "Exact", { resource, subresource: "", operation }, catalog),
      ),
    );
    for (const each of foreign)
      seen.push((["UPDATE", "CREATE"] as const).find((operation) => each.covers(resource, operation)));
    if (guardsPods && resource.groupKind === "Pod") seen.push("CREATE");
    return (["UPDATE", "CREATE"] as const).filter((operation) => seen.includes(operation));
  }

  const groups = new Set([...WORKLOAD_GROUPS, ...ruleSets.flat().flatMap(({ apiGroups = [] }) => apiGroups)]);
  const versions = await source.apiVersions((group) => groups.has(group) || groups.has("*") || foreign.length > 0);
  // A wildcard also takes in aggregated APIs, and one of those is often down.
  const isVital = (apiVersion: string) => groups.has(groupOf(apiVersion));
  const offered = await gather(versions, (each) => source.resourcesIn(each, isVital(each)));
  const served = offered.filter(({ listable }) => listable);
  const judgesPods = withPods && served.some((each) => each.kind === "Pod" && operationsFor(each).length > 0);

  const plan = new Map<string, Audited>();
  for (const resource of served) {
    const operations = operationsFor(resource);
    const forItsPods = operations.length === 0;
    const makesPods = judgesPods && resource.kind !== "PodTemplate" && podTemplatePath(resource) !== undefined;
    const groupKind = groupKindOf(resource);
    if (plan.has(groupKind) || (forItsPods && !makesPods)) continue;
    plan.set(groupKind, {
      ...resource,
      operations: forItsPods ? ["UPDATE"] : operations,
      forItsPods,
      vital: !isFleeting(resource),
    });
  }
  return [...plan.values()];
}

/** The objects one by one, each with what it replaces if it is judged as an update. */
export async function* auditedObjects(
  source: ClusterSource,
  plan: readonly Audited[],
  namespaces: ReadonlySet<string> | undefined,
): AsyncGenerator<[object: Manifest, oldObject: Manifest | undefined]> {
  for (const kind of plan) {
    if (namespaces && !kind.namespaced) continue;
    for await (const page of source.pages(kind, { namespaces, vital: kind.vital })) {
      // A Deployment speaks for its ReplicaSets, and a CronJob for its Jobs.
      for (const object of kind.forItsPods ? page.filter((each) => !isOwnedByWorkload(each)) : page) {
        for (const operation of kind.operations) yield [object, operation === "UPDATE" ? object : undefined];
      }
    }
  }
}

function isOwnedByWorkload(object: Manifest): boolean {
  return ["Deployment", "CronJob"].includes(String(valueAt(object, "metadata", "ownerReferences", 0, "kind")));
}
