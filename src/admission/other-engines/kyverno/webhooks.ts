// What Kyverno's webhooks answer, and what the server makes of that.
import { changesBetween } from "../../../api/changes.js";
import { cloneJson } from "../../../api/json.js";
import type { KubeObject } from "../../../api/manifest.js";
import { internalError, type Refusal } from "../../../api/refusal.js";
import { applyDefaults } from "../../../kinds/lifecycle.js";
import { decode } from "../../../schema/decode.js";
import { inVersion } from "../../matching/inputs.js";
import { toCustomObject } from "../../mutating/custom-object.js";
import { describeChanges } from "../../mutating/plugin.js";
import type { Review } from "../../plugin.js";
import { consult, deniedBy, findingOf } from "../verdicts.js";
import type { KyvernoPolicy } from "./cel-policy.js";

export const NAME = "Kyverno";

/** Of several webhooks that deny a request, the server reports one. Kyverno sets neither a code nor a reason. */
function refusalOf(
  denials: readonly [KyvernoPolicy, string][],
  word: (messages: string[]) => string,
): Refusal | undefined {
  const webhook = denials[0]?.[0].webhook;
  const messages = denials.flatMap(([policy, message]) => (policy.webhook === webhook ? message : []));
  return webhook ? { code: 400, reason: "", message: deniedBy(webhook, word(messages)) } : undefined;
}

/** Kyverno oddity: an expression's error counts as a failure even under `failurePolicy: Ignore`. */
export function validateWith(policies: readonly KyvernoPolicy[], review: Review): Refusal | undefined {
  const denials: [KyvernoPolicy, string][] = [];
  for (const each of policies) {
    const verdict = consult(each, review);
    for (const remark of "remarks" in verdict ? verdict.remarks : []) {
      const message = `Policy ${each.policy.name} ${remark.isError ? "error" : "failed"}: ${remark.message}`;
      for (const action of each.actions ?? []) {
        review.report(findingOf(NAME, action === "Deny" ? "deny" : action === "Warn" ? "warn" : "audit", each, remark));
        if (action === "Deny") denials.push([each, message]);
        else if (action === "Warn") review.warn(message);
      }
    }
  }
  return refusalOf(denials, (messages) => messages.join("; "));
}

export function mutateWith(policies: readonly KyvernoPolicy[], review: Review): Refusal | undefined {
  const { kind, object: sent } = review;
  const denials: [KyvernoPolicy, string][] = [];
  for (const each of policies) {
    const verdict = consult(each, review);
    for (const remark of verdict.status === "error" && !each.policy.ignoresFailure ? verdict.remarks : []) {
      review.report(findingOf(NAME, "deny", each, remark));
      denials.push([each, `Policy ${each.policy.name}: ${remark.message}`]);
    }
    for (const { expression, object } of (verdict.status === "pass" && verdict.mutations) || []) {
      const next = inVersion(object, kind, review);
      const changes = changesBetween(review.object, next).map((change) => cloneJson({ ...change }));
      review.report({ ...findingOf(NAME, "mutate", each, { expression, message: describeChanges(changes) }), changes });
      review.object = { ...next, metadata: next.metadata ?? {} };
    }
  }
  const unreadable = review.object === sent ? undefined : takeBack(review.object as KubeObject, review);
  if (unreadable) review.object = sent;
  const subject = `Resource: ${review.namespace}/${review.name}, Kind: ${kind.kind}`;
  return refusalOf(denials, (messages) => `${subject}, Errors: [${messages.join(" ")}]`) ?? unreadable;
}

/** The server decodes what a webhook has patched, drops unknown fields, and has its own plugins look again. */
function takeBack(patched: KubeObject, review: Review): Refusal | undefined {
  const { kind } = review;
  review.reinvoke();
  if (kind.origin !== "built-in") {
    review.object = toCustomObject(kind, patched);
    return undefined;
  }
  const decoded = decode(kind, patched);
  if (decoded.refusal) return internalError(decoded.refusal.message);
  applyDefaults(kind, decoded.object, review.cluster.release);
  review.object = decoded.object;
  return undefined;
}
