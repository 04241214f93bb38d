// Namespaces, and the kinds that set what may be done in one.
import type { LimitRange, Namespace, ResourceQuota, ServiceAccount } from "../api/generated/built-in.js";
import { dns1123LabelErrors } from "../api/names.js";
import { STAND_IN_UID } from "../api/stand-ins.js";
import { copyField } from "./fields.js";
import { fillResources, roundResources } from "./resource-list.js";
import type { Strategy } from "./strategy.js";

export const ENFORCE_MOUNTABLE_SECRETS = "kubernetes.io/enforce-mountable-secrets";

function labelWithName({ metadata }: Namespace): void {
  if (metadata.name) (metadata.labels ??= {})["kubernetes.io/metadata.name"] = metadata.name;
}

export const namespaceStrategy: Strategy<Namespace> = {
  defaults(namespace) {
    labelWithName(namespace);
    namespace.status.phase ??= "Active";
  },
  newStatus: () => ({ phase: "Active" }),
  prepare(namespace, { oldObject, subresource }) {
    const { spec } = namespace;
    labelWithName(namespace);
    if (subresource === "finalize") return;
    if (oldObject) copyField(spec, oldObject.spec, "finalizers");
    else if (!spec.finalizers?.includes("kubernetes")) (spec.finalizers ??= []).push("kubernetes");
  },
  nameRule: dns1123LabelErrors,
};

export const serviceAccountStrategy: Strategy<ServiceAccount> = {
  prepare(account) {
    if (account.secrets) account.secrets = account.secrets.map(({ name }) => (name ? { name } : {}));
  },
  warnings(account, { release, oldObject }) {
    const enforces = (each: ServiceAccount | undefined): boolean =>
      each?.metadata.annotations?.[ENFORCE_MOUNTABLE_SECRETS] !== undefined;
    if (!release.has("mountable-secrets-warning") || !enforces(account) || enforces(oldObject)) return [];
    return [
      `metadata.annotations[${ENFORCE_MOUNTABLE_SECRETS}]: deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets`,
    ];
  },
};

export const limitRangeStrategy: Strategy<LimitRange> = {
  defaults({ spec }) {
    for (const item of spec.limits ?? []) {
      if (item.type === "Container") {
        fillResources(item, "default", item.max);
        fillResources(item, "defaultRequest", item.default);
        fillResources(item, "defaultRequest", item.min);
      }
      [item.max, item.min, item.default, item.defaultRequest, item.maxLimitRequestRatio].forEach(roundResources);
    }
  },
  // Kubernetes oddity: a LimitRange with no name gets a random one.
  prepare({ metadata }) {
    metadata.name ??= STAND_IN_UID;
  },
};

export const resourceQuotaStrategy: Strategy<ResourceQuota> = {
  defaults: ({ spec, status }) => [spec.hard, status.hard, status.used].forEach(roundResources),
  newStatus: () => ({}),
};
