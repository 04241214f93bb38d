import { changesBetween } from "../../api/changes.js";
import type { FieldPath } from "../../api/field-error.js";
import { cloneJson } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import type { Refusal } from "../../api/refusal.js";
import type { Change, Finding } from "../../api/result.js";
import { goQuote } from "../../api/text.js";
import { applyDefaults } from "../../kinds/lifecycle.js";
import { versionMissing, versionStale } from "../../kinds/resource-version.js";
import { TOO_LARGE } from "../../manifest/limits.js";
import { exceedsObjectLimit } from "../../manifest/shape.js";
import type { Expression } from "../../policy/expression.js";
import type { Kind } from "../../schema/kind.js";
import { meetsConditions } from "../matching/conditions.js";
import { inVersion, objectKindOf, RequestInputs } from "../matching/inputs.js";
import { type Invocation, invocationsOf, type Misconfiguration } from "../matching/invocations.js";
import { policyReads } from "../matching/reads.js";
import type { Plugin, Review } from "../plugin.js";
import { mutate } from "./mutate.js";
import { type Reinvocation, reinvocationOf } from "./reinvocation.js";

const NAME = "MutatingAdmissionPolicy";
const PARAM_KIND: Rule = { rule: "spec.paramKind", path: ["spec", "paramKind"] };

type Rule = { readonly rule: string; readonly path: FieldPath };

/** The request's object in one version, as the policies that match that version have left it. */
interface Draft {
  object: KubeObject;
  /** A mutation succeeded, whether or not it changed anything. */
  touched: boolean;
  readonly findings: Finding[];
}

const GROWN_TOO_LARGE: Refusal = {
  code: 413,
  reason: "RequestEntityTooLarge",
  message: `after this mutation ${TOO_LARGE}`,
};

export const mutatingAdmissionPolicy: Plugin = {
  name: NAME,
  reads: policyReads(NAME),
  mutate(review) {
    if (!review.object) return undefined;
    const due = invocationsOf(review.policies.mutating, review);
    return due.length === 0 ? undefined : new Round(review, review.object).run(due);
  },
};

/** One pass of the policies over a request. An error does not end it; the first is reported at the end. */
class Round {
  private readonly reinvocation: Reinvocation;
  private readonly drafts = new Map<Kind, Draft>();
  private latest: Draft | undefined;
  private denial: Refusal | undefined;
  /** The server's own failure, which ends the round and overrules any denial. */
  private breakdown: Refusal | undefined;

  constructor(
    private readonly review: Review,
    private readonly object: KubeObject,
  ) {
    this.reinvocation = reinvocationOf(review);
  }

  run(due: readonly (Invocation | Misconfiguration)[]): Refusal | undefined {
    for (const each of due) if (each.problem !== undefined) this.deny(each, PARAM_KIND, each.problem, "Forbidden");
    this.reinvocation.beginRound();
    for (const each of due) if (each.problem === undefined && !this.breakdown) this.invoke(each);
    this.keepLatestDraft();
    this.reinvocation.endRound();
    return this.breakdown ?? this.denial ?? this.versionRefusal();
  }

  /** Storage holds an update to the `resourceVersion` that mutation leaves it with. */
  private versionRefusal(): Refusal | undefined {
    const { kind, resource, name, object, oldObject } = this.review;
    const [before, after] = [this.object.metadata.resourceVersion, object?.metadata.resourceVersion];
    if (!oldObject || kind !== resource || after === before) return undefined;
    if (!after) return versionMissing(kind, name);
    const stored = oldObject.metadata.resourceVersion;
    return stored && after !== stored ? versionStale(kind, name) : undefined;
  }

  private invoke(invocation: Invocation): void {
    const { review, reinvocation } = this;
    const draft = this.draftOf(objectKindOf(invocation.resource, review));
    // Kubernetes oddity: in the second round the conditions are evaluated, and can deny, even under `Never`.
    const met = meetsConditions(invocation, new RequestInputs(review, invocation.resource, draft.object), review);
    if (typeof met === "object") this.deny(invocation, met.expression, met.message);
    if (met !== true || !reinvocation.mayRun(invocation)) return;

    this.latest = draft;
    const before = draft.findings.length;
    for (const expression of invocation.policy.compiled.mutations) {
      if (!expression || this.breakdown) continue;
      const outcome = this.apply(invocation, expression, draft);
      review.observer?.mutated?.(invocation.policy, expression, outcome, draft.object);
    }
    if (draft.findings.length > before) reinvocation.objectChanged();
    reinvocation.hasRun(invocation);
  }

  private apply(invocation: Invocation, expression: Expression, draft: Draft): "changed" | "unchanged" | "failed" {
    const outcome = mutate(invocation, expression, draft.object, this.review);
    if ("refusal" in outcome) return this.breakDown(invocation, expression, outcome.refusal);
    if ("error" in outcome) {
      if (!invocation.policy.ignoresFailure) this.deny(invocation, expression, outcome.error);
      return "failed";
    }
    // The server would go on until its memory or its time ran out, and could never store the result.
    if (exceedsObjectLimit(outcome.object)) return this.breakDown(invocation, expression, GROWN_TOO_LARGE);
    const changes = changesBetween(draft.object, outcome.object);
    draft.object = outcome.object;
    draft.touched = true;
    if (changes.length === 0) return "unchanged";
    // Later steps change the object in place, so the finding keeps copies of its parts.
    const kept = changes.map((change) => cloneJson({ ...change }));
    draft.findings.push({ ...findingOf("mutate", invocation, expression, describeChanges(changes)), changes: kept });
    return "changed";
  }

  private breakDown(invocation: Invocation, expression: Expression, refusal: Refusal): "failed" {
    this.breakdown = refusal;
    this.review.report({ ...findingOf("deny", invocation, expression, refusal.message), error: true });
    return "failed";
  }

  private draftOf(kind: Kind): Draft {
    let draft = this.drafts.get(kind);
    if (!draft)
      this.drafts.set(
        kind,
        (draft = { object: inVersion(this.object, kind, this.review), touched: false, findings: [] }),
      );
    return draft;
  }

  /** Kubernetes oddity: where policies matched different versions, only the work on the last one is kept. */
  private keepLatestDraft(): void {
    const { review, latest } = this;
    if (!latest?.touched) return;
    review.object = inVersion(latest.object, review.kind, review);
    if (review.object.stringData) applyDefaults(review.kind, review.object, review.cluster.release);
    for (const finding of latest.findings) review.report(finding);
    // Kubernetes oddity: any success counts as a change, so a lone `IfNeeded` policy always runs twice.
    this.reinvocation.objectChanged();
  }

  private deny(by: Invocation | Misconfiguration, rule: Rule, message: string, reason = "Invalid"): void {
    const { policy, binding } = by;
    this.review.report({ ...findingOf("deny", by, rule, message), error: true });
    const subject = binding ? `'${policy.name}' with binding '${binding.name}'` : goQuote(policy.name);
    this.denial ??= { code: 403, reason, message: `policy ${subject} denied request: ${message}` };
  }
}

function findingOf(
  action: Finding["action"],
  { policy, binding }: Invocation | Misconfiguration,
  { rule, path }: Rule,
  message: string,
): Finding {
  return {
    action,
    plugin: NAME,
    policy: policy.name,
    binding: binding?.name,
    message,
    rule,
    policySource: policy.locate(path),
  };
}

export function describeChanges(changes: readonly Change[]): string {
  const verbOf = ({ before, after }: Change) =>
    before === undefined ? "added" : after === undefined ? "removed" : "changed";
  return changes.map((change) => `${verbOf(change)} ${change.path}`).join(", ");
}
