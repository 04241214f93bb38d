import type {
  ResourceQuota,
  ResourceQuotaSpec,
  ScopedResourceSelectorRequirement,
} from "../../api/generated/built-in.js";
import { getKey } from "../../api/json.js";
import { compareQuantities } from "../../api/quantity.js";
import type { Release } from "../../releases/release.js";
import { amountOf, roundResources } from "../shared/resource-list.js";
import { isStandardResource, resourceAmount, resourceNameErrors } from "../shared/resource-names.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";

export const resourceQuotaStrategy: Strategy<ResourceQuota> = {
  defaults: ({ spec, status }) => [spec.hard, status.hard, status.used].forEach(roundResources),
  newStatus: () => ({}),
  validate: (quota) => quotaSpec(quota.at("spec")),
  warnings: ({ spec }, { release, oldObject }) =>
    oldObject || !release.has("quota-request-warning") ? [] : requestsAboveLimits(spec.hard ?? {}),
};

function requestsAboveLimits(hard: Readonly<Record<string, string>>): string[] {
  return ["cpu", "memory", "storage", "ephemeral-storage"].flatMap((name) => {
    const isShort = hard[`requests.${name}`] === undefined && COMPUTE.includes(name);
    const [requests, limits] = [isShort ? name : `requests.${name}`, `limits.${name}`];
    const [request, limit] = [hard[requests], hard[limits]];
    if (!request || !limit || compareQuantities(amountOf(request), amountOf(limit)) <= 0) return [];
    return `ResourceQuota ${requests} (${request}) should be less than ${limits} (${limit})`;
  });
}

const COMPUTE = ["pods", ...["cpu", "memory"].flatMap((name) => [name, `requests.${name}`, `limits.${name}`])];

/** By scope, the standard resources that a quota with that scope may limit. */
const LIMITABLE: Readonly<Record<string, readonly string[]>> = {
  Terminating: COMPUTE,
  NotTerminating: COMPUTE,
  BestEffort: ["pods"],
  NotBestEffort: COMPUTE,
  PriorityClass: COMPUTE,
  CrossNamespacePodAffinity: COMPUTE,
  VolumeAttributesClass: ["persistentvolumeclaims", "requests.storage"],
};
const WITHOUT_VALUES = ["Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "CrossNamespacePodAffinity"];

const isStandardInQuota = (name: string): boolean => isStandardResource(name) && name !== "storage";

function limitableBy(scope: string, release: Release): readonly string[] | undefined {
  return scope === "VolumeAttributesClass" && !release.has("quota-attributes-class-scope")
    ? undefined
    : getKey(LIMITABLE, scope);
}

function quotaSpec(spec: Field<ResourceQuotaSpec>): void {
  const { hard = {}, scopes = [], scopeSelector } = spec.value;
  const isScope = (scope: string) => limitableBy(scope, spec.release) !== undefined;
  spec.at("hard").entries((amount, name) => {
    amount
      .holding(name)
      .matches(resourceNameErrors)
      .must(() => name.includes("/") || isStandardInQuota(name), "must be a standard resource for quota");
    resourceAmount(amount, name);
  });

  function fitting(place: Field<unknown>, named: string[]): void {
    const limited = Object.keys(hard).filter(isStandardInQuota);
    if (named.some((scope) => limited.some((name) => limitableBy(scope, spec.release)?.includes(name) === false))) {
      place.invalid("unsupported scope applied to resource");
    }
    if (named.some((scope) => isScope(`Not${scope}`) && named.includes(`Not${scope}`)))
      place.invalid("conflicting scopes");
  }

  spec.at("scopes").must((all) => all.every(isScope), "unsupported scope");
  fitting(spec.at("scopes"), scopes);
  const expressions = spec.at("scopeSelector").at("matchExpressions");
  // The server's errors name no index.
  expressions.each((expression) => scopeRequirement(expression.renamed(), isScope));
  fitting(expressions, scopeSelector?.matchExpressions?.map(({ scopeName }) => scopeName) ?? []);

  const asSet = (list: string[] = []) => [...new Set(list)].sort();
  spec.at("scopes").holding(asSet(scopes), asSet(spec.stored?.scopes)).immutable();
}

function scopeRequirement(
  requirement: Field<ScopedResourceSelectorRequirement>,
  isScope: (name: string) => boolean,
): void {
  const { scopeName, operator } = requirement.value;
  const values = requirement.at("values");
  requirement.at("scopeName").must(isScope, "unsupported scope");
  if (WITHOUT_VALUES.includes(scopeName) && operator !== "Exists") {
    requirement.at("operator").invalid(`must be 'Exists' when scope is ${scopeName}`);
  }
  if (operator === "In" || operator === "NotIn") {
    values.required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector");
  } else if (operator !== "Exists" && operator !== "DoesNotExist")
    requirement.at("operator").invalid("not a valid selector operator");
  else if (values.isSet)
    values.invalid("must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector");
}
