import type { Pod, ResourceQuota } from "../../api/generated/built-in.js";
import type { Refusal } from "../../api/refusal.js";
import { kindIn } from "../../cluster/needs.js";
import { notModelled } from "../../kinds/shared/not-modelled.js";
import type { Plugin, Review } from "../plugin.js";
import { refuse } from "../plugins/request.js";
import { type Account, type Holding, NO_HOLDING } from "./account.js";
import { excess } from "./amounts.js";
import { type Charge, chargeOf } from "./charge.js";
import { noteEstimates } from "./estimate.js";
import { unspecified } from "./pods.js";
import { quotaReads } from "./reads.js";
import { admitReplicas } from "./replicas.js";
import { LASTING_WORKLOADS } from "./workloads.js";

/** What is never stored, and events. */
const UNCOUNTED = /^(Binding|Event|LocalSubjectAccessReview)(\.(events|authorization)\.k8s\.io)?$/;
const GROWING = ["Service", "PersistentVolumeClaim", "ResourceClaim.resource.k8s.io"];

function isCharged({ kind, operation, subresource, object, oldObject, cluster }: Review): boolean {
  if (!kind.namespaced || UNCOUNTED.test(kind.groupKind)) return false;
  if (operation !== "UPDATE") return operation === "CREATE" && subresource === "";
  if (kind.groupKind !== "Pod") return subresource === "" && GROWING.includes(kind.groupKind);
  if (subresource !== "") return subresource === "resize";
  // A Pod that gets a deadline moves to another scope.
  const hasDeadline = (pod: unknown) => (pod as Pod).spec.activeDeadlineSeconds !== undefined;
  return cluster.release.has("quota-follows-deadlines") && hasDeadline(object) !== hasDeadline(oldObject);
}

/** In a dump of a cluster, a workload's ReplicaSets and Pods come beside it, and it stands for them. */
function isCountedAlready({ billing, kind, object }: Review): boolean {
  if (billing.as !== "change" || kind.groupKind !== "Pod") return billing.as === "held";
  return (
    (billing.workload?.object ?? object)?.metadata.ownerReferences?.some(
      ({ controller, kind: owner }) => controller && LASTING_WORKLOADS.some((each) => kindIn(each) === owner),
    ) ?? false
  );
}

/** Why a quota cannot judge the object at all. */
function objection(review: Review, account: Account): string | undefined {
  const limits = account.limitsOn(review.kind);
  const gaps = review.kind.groupKind === "Pod" && unspecified(review.object as Pod, limits, review.cluster.release);
  if (gaps) return `failed quota: ${account.name}: ${gaps}`;
  if (limits.every((limit) => account.used.has(limit))) return undefined;
  return `status unknown for quota: ${account.name}, resources: ${limits.join(",")}`;
}

function admitOne(review: Review, accounts: readonly Account[], charge: Charge): Refusal | undefined {
  if (accounts.length === 0) return undefined;
  const { kind, object, oldObject, billing, cluster } = review;
  const isChange = object !== undefined && billing.as === "change";
  const after: Holding = { each: [charge], times: 1 };
  let before = isChange ? billing.ledger.held(object, "object", oldObject) : NO_HOLDING;
  if (oldObject && !isChange) before = { each: [chargeOf(kind, oldObject, cluster.release)], times: 1 };
  // The request may be all that tells of its stored object.
  const unseen = oldObject && !billing.ledger.census.namesakeOf(oldObject) ? before : NO_HOLDING;
  for (const account of accounts) {
    const used = account.isEstimated ? account.usedWith(unseen, NO_HOLDING) : account.used;
    const shortage = account.shortage(excess(account.usageOf(after), account.usageOf(before)), used);
    if (shortage) return refuse(review, shortage);
  }
  noteEstimates(review, accounts, before, after);
  if (isChange && !review.refused) billing.ledger.replace(object, "object", before, after);
  return undefined;
}

/** A claim's devices also count under the extended resource that their DeviceClass stands for. */
function mayCountAsExtendedResource({ kind, cluster }: Review, quotas: readonly ResourceQuota[]): boolean {
  if (kind.groupKind !== "ResourceClaim.resource.k8s.io" || !cluster.release.has("DRAExtendedResource")) return false;
  return quotas.some(({ spec }) => Object.keys(spec.hard ?? {}).some((limit) => /^requests\..+\//.test(limit)));
}

/** A namespace's objects may together take no more than its quotas allow. */
export const resourceQuota: Plugin = {
  name: "ResourceQuota",
  reads: quotaReads,
  takesTurns: true,
  validate(review) {
    const { kind, object, namespace, cluster, billing } = review;
    const quotas = cluster.list<ResourceQuota>("ResourceQuota", namespace);
    if (quotas.length === 0 || !object || !isCharged(review)) return undefined;
    if (mayCountAsExtendedResource(review, quotas))
      review.note(notModelled("quotas on the extended resources behind a ResourceClaim"));
    const accounts = billing.ledger
      .accountsIn(namespace)
      .filter(({ name }) => quotas.some(({ metadata }) => metadata.name === name));
    const charge = chargeOf(kind, object, cluster.release);
    const concerned = accounts.filter((account) => account.limitsOn(kind).length > 0 && account.takesIn(charge));
    for (const account of concerned) {
      const detail = objection(review, account);
      if (detail) return refuse(review, detail);
    }
    if (isCountedAlready(review)) return undefined;

    return billing.workload ? admitReplicas(review, accounts, charge) : admitOne(review, concerned, charge);
  },
};
