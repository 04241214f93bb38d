// What all engines do alike with a policy and its verdict.
import { formatPath } from "../../api/field-error.js";
import type { KubeObject } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { Finding, Note } from "../../api/result.js";
import { goQuote } from "../../api/text.js";
import type { Holdings } from "../../cluster/holdings.js";
import { parseRelease, type Release } from "../../releases/release.js";
import { type CompiledPolicy, compilePolicy } from "../../policy/compile.js";
import { Policy } from "../matching/policy-set.js";
import type { Review } from "../plugin.js";
import { type ForeignPolicy, type Remark, UNMATCHED, type Verdict } from "./policy-engine.js";

/** An engine brings its own CEL, whatever the cluster's release is. */
export function engineRelease(): Release {
  return parseRelease("1.35");
}

/** A policy in a language that kadmit does not have. */
export function opaquePolicy(object: KubeObject, holdings: Holdings): Policy {
  return new Policy(object, holdings, { spec: {}, compiled: compilePolicy({}, { release: holdings.release }) });
}

/** kadmit's CEL may lack something that the engine's has, so this is never taken for a verdict. */
export function compileObstacle({ all }: Pick<CompiledPolicy, "all">): string | undefined {
  const broken = all.find(({ problem }) => problem);
  const detail = broken?.problem?.issues[0]?.message ?? broken?.problem?.detail;
  return broken && `kadmit cannot compile ${formatPath(broken.path)}: ${detail}`;
}

/** Tells an explanation which field kept the policy from the request. */
export function unmatched(
  { policy, binding }: Pick<ForeignPolicy, "policy" | "binding">,
  review: Review,
  rule: string,
): Verdict {
  review.observer?.passedOver?.(policy, binding, rule, `its ${rule} leaves this request out`);
  return UNMATCHED;
}

export function notEvaluatedNote({ policy, binding }: ForeignPolicy, reason: string): Note {
  const { kind, metadata } = binding?.object ?? policy.object;
  return note("policy-not-evaluated", `${kind} "${metadata.name}" was not evaluated: ${reason}.`);
}

/** The policy's verdict, with the request marked if there is none. */
export function consult(foreign: ForeignPolicy, review: Review): Verdict {
  const { policy, binding } = foreign;
  const verdict = foreign.judge(review);
  if (verdict.status !== "unmatched") review.consult(policy, binding);
  if (verdict.status === "unknown") {
    review.note(notEvaluatedNote(foreign, verdict.reason));
    review.observer?.passedOver?.(policy, binding, undefined, `it was not evaluated: ${verdict.reason}`);
  }
  return verdict;
}

export function findingOf(
  plugin: string,
  action: Finding["action"],
  { policy, binding }: ForeignPolicy,
  { expression, message, isError }: Remark,
): Finding {
  return {
    action,
    plugin,
    policy: policy.name,
    binding: binding?.name,
    message,
    rule: expression.rule,
    policySource: policy.locate(expression.path),
    ...(isError && { error: true }),
  };
}

/** The server's words around a webhook's own. */
export function deniedBy(webhook: string, message: string): string {
  return `admission webhook ${goQuote(webhook)} denied the request: ${message}`;
}
