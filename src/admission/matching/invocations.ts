import type { MatchResources } from "../../api/generated/policy.js";
import { groupOf, type KubeObject, versionOf } from "../../api/manifest.js";
import { noteWith } from "../../api/notes/catalogue.js";
import type { Kind } from "../../schema/kind.js";
import type { Exclusion } from "../observer.js";
import type { Review } from "../plugin.js";
import { paramsFor } from "./params.js";
import type { Binding, Candidate, Policy, PolicySet } from "./policy-set.js";
import { matchRules } from "./rules.js";
import { failingSelector } from "./selectors.js";
import { readsWithheld } from "./withheld.js";

/** One evaluation that is due: a policy, through one binding, with one param. */
export interface Invocation {
  readonly policy: Policy;
  readonly binding: Binding;
  /** The version of the request's resource that the policy matched. */
  readonly resource: Kind;
  readonly params: KubeObject | null;
  readonly problem?: undefined;
}

/** A policy that matches, cannot be evaluated, and does not ignore failures. */
export interface Misconfiguration {
  readonly policy: Policy;
  readonly binding: Binding | undefined;
  /** The server's words. */
  readonly problem: string;
}

/** No policy sees the policies themselves, nor the reviews that are never stored. */
function isExempt({ group, resource }: Kind): boolean {
  if (group === "admissionregistration.k8s.io") return resource.includes("admissionpolic");
  return (group === "authentication.k8s.io" || group === "authorization.k8s.io") && resource.endsWith("reviews");
}

/** What the policies of one kind have to do with this request, in policy, binding and param order. */
export function invocationsOf(set: PolicySet, review: Review): (Invocation | Misconfiguration)[] {
  const due: (Invocation | Misconfiguration)[] = [];
  if (set.policies.length === 0 || isExempt(review.resource)) return due;
  const { observer } = review;
  // An observer is also told of the policies that the index would pass over.
  const candidates: readonly Candidate[] = observer?.excluded
    ? set.policies.filter(({ bindings }) => bindings.length > 0).map((policy) => ({ policy, resource: undefined }))
    : set.candidates(review);

  for (const { policy, resource: indexed, isCertain } of candidates) {
    const resource = isCertain && indexed ? indexed : match(policy.spec.matchConstraints, review, indexed);
    if (typeof resource === "string") {
      observer?.excluded?.(policy, undefined, resource);
    } else if (policy.spec.paramKind && !policy.paramKind) {
      review.consult(policy);
      const problem = unknownParamKind(policy, review);
      if (!policy.ignoresFailure) due.push({ policy, binding: undefined, problem });
    } else {
      for (const binding of policy.bindings) addInvocations(due, policy, binding, resource, review);
    }
  }
  return due;
}

function addInvocations(
  due: (Invocation | Misconfiguration)[],
  policy: Policy,
  binding: Binding,
  resource: Kind,
  review: Review,
): void {
  const matched = match(binding.spec.matchResources, review);
  if (typeof matched === "string") {
    review.observer?.excluded?.(policy, binding, matched);
    return;
  }
  review.consult(policy, binding);
  const found = paramsFor(policy, binding, review);
  if (typeof found !== "string" && found.length > 0) {
    for (const params of found)
      if (!readsWithheld(policy, params, review)) due.push({ policy, binding, resource, params });
  } else if (typeof found === "string" && !policy.ignoresFailure) {
    due.push({ policy, binding, problem: `failed to configure binding: ${found}` });
  } else {
    review.observer?.excluded?.(policy, binding, "paramRef");
  }
}

/** The selectors come last, so that a Namespace is read only when its labels decide. */
export function match(criteria: MatchResources | undefined, review: Review, indexed?: Kind): Kind | Exclusion {
  if (!criteria) return review.resource;
  const { resourceRules, excludeResourceRules, matchPolicy } = criteria;
  const { catalog } = review.cluster;
  const resource =
    indexed ?? (resourceRules?.length ? matchRules(resourceRules, matchPolicy, review, catalog) : review.resource);
  if (!resource) return "resourceRules";
  if (matchRules(excludeResourceRules, matchPolicy, review, catalog)) return "excludeResourceRules";
  return failingSelector(criteria, review) ?? resource;
}

function unknownParamKind({ name, spec }: Policy, review: Review): string {
  const { apiVersion = "", kind = "" } = spec.paramKind ?? {};
  review.note(
    noteWith(
      "param-missing",
      `Policy "${name}" takes params of kind ${kind} (${apiVersion}), which nothing here defines. Supply the params, or their CRD, with -p.`,
      { unchecked: !review.cluster.complete },
    ),
  );
  const named = `${groupOf(apiVersion)}/${versionOf(apiVersion)}, Kind=${kind}`;
  return `failed to configure policy: failed to find resource referenced by paramKind: '${named}'`;
}
