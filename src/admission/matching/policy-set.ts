import type { FieldPath } from "../../api/field-error.js";
import type { ValidatingAdmissionPolicyBindingSpec } from "../../api/generated/policy.js";
import { isEmptySelector } from "../../api/label-selector.js";
import type { KubeObject, Source } from "../../api/manifest.js";
import type { Holdings } from "../../cluster/holdings.js";
import { locate } from "../../manifest/source.js";
import { type CompiledPolicy, compilePolicy, namesMentioned, type PolicySpec } from "../../policy/compile.js";
import { mostThatMessagesCost } from "../../policy/message-cost.js";
import { costIfSettled } from "../../policy/settled-by-kind.js";
import type { Kind } from "../../schema/kind.js";
import { matchRules, type Target } from "./rules.js";

export type PolicyKind = "ValidatingAdmissionPolicy" | "MutatingAdmissionPolicy";

export interface Binding {
  readonly name: string;
  readonly spec: Partial<ValidatingAdmissionPolicyBindingSpec>;
  /** Absent from one that `assumeBindings` made up. */
  readonly object?: KubeObject;
}

/** A valid admission policy of the cluster, with its bindings in name order. */
export class Policy {
  readonly name: string;
  readonly spec: PolicySpec;
  readonly compiled: CompiledPolicy;
  readonly ignoresFailure: boolean;
  /** Absent if the policy takes no params, or if its `paramKind` is not known. */
  readonly paramKind: Kind | undefined;
  readonly bindings: Binding[] = [];
  readonly mostThatMessagesCost: number;
  private managedFieldsRead: boolean | undefined;
  private readonly settled = new Map<string, (number | undefined)[]>();
  private names: Set<string> | undefined;
  private readonly sources = new Map<FieldPath, Source | undefined>();

  constructor(
    readonly object: KubeObject,
    private readonly holdings: Holdings,
    /** For another engine's policy: what it comes to in the server's terms. */
    translated?: { readonly spec: PolicySpec; readonly compiled: CompiledPolicy },
  ) {
    this.name = object.metadata.name ?? "";
    this.spec = translated?.spec ?? (object.spec as PolicySpec);
    this.compiled =
      translated?.compiled ??
      compilePolicy(this.spec, { release: holdings.release, stored: holdings.wasStored(object) });
    this.ignoresFailure = this.spec.failurePolicy === "Ignore";
    this.mostThatMessagesCost = mostThatMessagesCost(this.compiled.messages);
    const { paramKind } = this.spec;
    this.paramKind = paramKind && holdings.knownKind(paramKind.apiVersion ?? "", paramKind.kind ?? "");
  }

  /** Where a part of the policy is written. The answer is kept for that very `path`, so pass an expression's own. */
  locate(path: FieldPath): Source | undefined {
    if (!this.sources.has(path)) {
      this.sources.set(path, locate(this.holdings.manifestOf(this.object) ?? this.object, path));
    }
    return this.sources.get(path);
  }

  /** For each validation, its cost if it passes for every object of the kind. */
  settledCosts(kind: string): readonly (number | undefined)[] {
    return this.settled.get(kind) ?? this.settle(kind);
  }

  private settle(kind: string): readonly (number | undefined)[] {
    const costs = this.compiled.validations.map((each) => costIfSettled(each, kind));
    this.settled.set(kind, costs);
    return costs;
  }

  get readsManagedFields(): boolean {
    return (this.managedFieldsRead ??=
      this.compiled.all.some(({ source }) => source.includes("managedFields")) && this.mentions("managedFields"));
  }

  mentions(name: string): boolean {
    return (this.names ??= namesMentioned(this.compiled)).has(name);
  }
}

/** A policy whose rules cover a target, and the version of the resource that it sees unless names decide that. */
export interface Candidate {
  readonly policy: Policy;
  readonly resource: Kind | undefined;
  /** No selector or exclusion of the policy's own can turn the request away. */
  readonly isCertain?: boolean;
}

/** The cluster's policies of one kind, indexed by what they match. */
export class PolicySet {
  /** In name order, which stands in for the server's random one. */
  readonly policies: readonly Policy[];
  /** The bindings whose policy does not exist. */
  readonly orphans: Binding[] = [];
  private readonly index = new Map<Kind, Map<string, Candidate[]>>();

  constructor(
    kind: PolicyKind,
    private readonly holdings: Holdings,
    assumeBindings: boolean,
  ) {
    this.policies = holdings.list(`${kind}.admissionregistration.k8s.io`).map((object) => new Policy(object, holdings));
    const byName = new Map(this.policies.map((policy) => [policy.name, policy]));
    for (const object of holdings.list(`${kind}Binding.admissionregistration.k8s.io`)) {
      const spec = object.spec as Binding["spec"];
      (byName.get(spec.policyName ?? "")?.bindings ?? this.orphans).push({
        name: object.metadata.name ?? "",
        spec,
        object,
      });
    }
    for (const { name, bindings } of assumeBindings ? this.policies : []) {
      if (bindings.length === 0) bindings.push({ name, spec: { policyName: name, validationActions: ["Deny"] } });
    }
  }

  candidates({ resource, subresource, operation }: Target): readonly Candidate[] {
    let ofResource = this.index.get(resource);
    if (!ofResource) this.index.set(resource, (ofResource = new Map()));
    const key = operation + subresource;
    let found = ofResource.get(key);
    if (!found) ofResource.set(key, (found = this.findCandidates({ resource, subresource, operation })));
    return found;
  }

  private findCandidates(target: Target): Candidate[] {
    return this.policies.flatMap((policy) => {
      const { resourceRules, excludeResourceRules, matchPolicy, objectSelector, namespaceSelector } =
        policy.spec.matchConstraints ?? {};
      const resource = matchRules(resourceRules, matchPolicy, target, this.holdings.catalog);
      if (!resource || policy.bindings.length === 0) return [];
      const isByName = resourceRules?.some((rule) => rule.resourceNames?.length);
      const selects = [objectSelector, namespaceSelector].some((selector) => selector && !isEmptySelector(selector));
      return {
        policy,
        resource: isByName ? undefined : resource,
        isCertain: !isByName && !selects && !excludeResourceRules,
      };
    });
  }
}
