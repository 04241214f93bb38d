import { groupOf } from "../../../api/manifest.js";
import { note } from "../../../api/notes/catalogue.js";
import { kindIn, type Known, type StateNeed } from "../../../cluster/needs.js";
import type { Review } from "../../plugin.js";
import type { EngineState, ForeignPolicy, Installation, PolicyEngine } from "../policy-engine.js";
import { celPolicyOf, exceptionOf, type KyvernoPolicy } from "./cel-policy.js";
import { classicExceptionOf, classicPolicyOf } from "./classic.js";
import { lookupNeeds } from "./lookups.js";
import { reachOf, SETTINGS } from "./reach.js";
import { mutateWith, NAME, validateWith } from "./webhooks.js";

const CEL_KINDS = ["ValidatingPolicy", "MutatingPolicy", "ImageValidatingPolicy", "GeneratingPolicy"]
  .flatMap((kind) => [kind, `Namespaced${kind}`])
  .map((kind) => `${kind}.policies.kyverno.io`);
const CLASSIC_KINDS = ["ClusterPolicy.kyverno.io", "Policy.kyverno.io"];
const POLICY_KINDS = [...CEL_KINDS, ...CLASSIC_KINDS];
const EXCEPTIONS = "PolicyException.policies.kyverno.io";
const CLASSIC_EXCEPTIONS = "PolicyException.kyverno.io";

const OWN_KINDS = [...POLICY_KINDS, EXCEPTIONS, CLASSIC_EXCEPTIONS].map(
  (groupKind): StateNeed => ({ groupKind, everywhere: true, early: true }),
);

function reads(known: Known): readonly StateNeed[] {
  const policies = POLICY_KINDS.flatMap((each) => known.held(kindIn(each))).filter(({ apiVersion }) =>
    groupOf(apiVersion).endsWith("kyverno.io"),
  );
  return policies.length === 0 ? OWN_KINDS : [...OWN_KINDS, SETTINGS, ...lookupNeeds(policies, known)];
}

export const kyverno: PolicyEngine = {
  name: NAME,
  reads,
  load,
  answersFor: (webhook) => /^(?:n?(?:v|m|g|iv)pol\.)?(?:validate|mutate)\.kyverno\.svc/.test(webhook),
};

function load(state: EngineState): Installation | undefined {
  const exceptions = state.each([EXCEPTIONS], exceptionOf);
  const classicExceptions = state.each([CLASSIC_EXCEPTIONS], classicExceptionOf);
  const policies = [
    ...state.each(CEL_KINDS, (object) => celPolicyOf(object, exceptions, state)),
    ...state.each(CLASSIC_KINDS, (object) => classicPolicyOf(object, classicExceptions, state)),
  ];
  if (policies.length === 0) return undefined;
  const reach = reachOf(state);

  function due(phase: ForeignPolicy["phase"], review: Review): KyvernoPolicy[] {
    const own = policies.filter((each) => each.phase === phase && each.atAdmission);
    const covering = own.filter((each) => review.subresource || each.covers(review.resource, review.operation));
    const reason = covering.length > 0 && reach.obstacleTo(review);
    if (!reason) return own;
    for (const { policy } of covering) review.observer?.passedOver?.(policy, undefined, undefined, reason);
    if (reach.isAssumed) {
      const message = `Kyverno was taken to have its chart's settings, and so to pass over this request: ${reason}. If it has others, supply its ConfigMap with -p.`;
      review.note(note("plugin-config-assumed", message));
    }
    return [];
  }

  return {
    policies,
    passesOver: reach.obstacleTo,
    validate: (review) => validateWith(due("validating", review), review),
    // Kyverno does not ask the server to call these webhooks again, whatever a policy's `reinvocationPolicy` is.
    mutate: (review) => (review.reinvoked ? undefined : mutateWith(due("mutating", review), review)),
  };
}
