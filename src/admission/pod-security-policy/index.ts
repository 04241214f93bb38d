import { changesBetween } from "../../api/changes.js";
import { formatFieldError } from "../../api/field-error.js";
import type { Pod } from "../../api/generated/built-in.js";
import type { PodSecurityPolicy } from "../../api/generated/policy.js";
import { equalJson } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { note } from "../../api/notes/catalogue.js";
import type { Refusal } from "../../api/refusal.js";
import type { Finding } from "../../api/result.js";
import { sourceOf } from "../../manifest/source.js";
import { rbacNeeds } from "../matching/reads.js";
import type { Plugin, Review } from "../plugin.js";
import { objectOf, refuse } from "../plugins/request.js";
import type { Outcome } from "./apply-policy.js";
import { type Choice, choosePolicy } from "./choose.js";
import { annotate } from "./rule.js";

const PLUGIN = "PodSecurityPolicy";

/** The chain goes on after a refusal, and these would only hear the same things twice. */
const refusedWhileMutating = new WeakSet<Review>();

/**
 * A new Pod gets the defaults of one policy. Then it, like any updated Pod, must pass a policy as it stands.
 * No subresource is checked, not even `ephemeralcontainers`.
 */
export const podSecurityPolicy: Plugin = {
  name: PLUGIN,
  reads: ({ held }) => [{ groupKind: "PodSecurityPolicy.policy", vital: true }, ...rbacNeeds(held(PLUGIN).length > 0)],

  mutate(review) {
    const pod = objectOf<Pod>(review, "Pod", "CREATE");
    if (pod === undefined) return undefined;
    const choice = choosePolicy(review, pod, { mayChange: true });
    if (choice.chosen === undefined) {
      refusedWhileMutating.add(review);
      return refusalOf(review, pod, "admit", choice);
    }

    const { pod: admitted, policy } = choice.chosen;
    annotate(admitted, "kubernetes.io/psp", policy.metadata.name ?? "");
    const changes = changesBetween(pod, admitted);
    if (changes.length > 0) report(review, policy, { action: "mutate", message: "admitted the Pod", changes });
    review.object = admitted;
    return undefined;
  },

  validate(review) {
    const pod = objectOf<Pod>(review, "Pod", "CREATE", "UPDATE");
    if (pod === undefined || refusedWhileMutating.has(review)) return undefined;
    if (review.oldObject && isGarbageCollection(pod, review.oldObject)) return undefined;
    const choice = choosePolicy(review, pod, { mayChange: false });
    return choice.chosen === undefined ? refusalOf(review, pod, "validate", choice) : undefined;
  },
};

/** An update of nothing but owners and finalizers always passes, so that a Pod can be cleaned up. */
function isGarbageCollection(pod: KubeObject, old: KubeObject): boolean {
  function withoutOwnership(object: KubeObject): KubeObject {
    const { ownerReferences, finalizers, selfLink, managedFields, ...metadata } = object.metadata;
    return { ...object, metadata };
  }
  return equalJson(withoutOwnership(pod), withoutOwnership(old));
}

/** The server's message names no policy and may be an empty list, so the findings say who refused, and why. */
function refusalOf(review: Review, pod: Pod, verb: "admit" | "validate", { considered, refusing }: Choice): Refusal {
  if (considered === 0) return refuse(review, `${PLUGIN}: no providers available to validate pod request`);
  for (const outcome of refusing) {
    for (const message of objectionsOf(outcome, pod)) report(review, outcome.policy, { action: "deny", message });
  }
  if (refusing.length === 0) {
    review.note(
      note(
        "no-usable-pod-security-policy",
        `Neither ${review.user.username} nor the Pod's service account may use any PodSecurityPolicy in namespace "${review.namespace}". Grant the verb "use" on one, or supply the RBAC that does with -p.`,
      ),
    );
  }
  const errors = refusing.flatMap((outcome) => outcome.errors.map(formatFieldError));
  return refuse(review, `${PLUGIN}: unable to ${verb} pod: [${errors.join(" ")}]`);
}

function objectionsOf({ errors, pod: defaulted }: Outcome, pod: Pod): string[] {
  if (errors.length > 0) return errors.map(formatFieldError);
  return changesBetween(pod, defaulted).map(
    ({ path }) => `${path}: the policy has a default for it, but may no longer change the Pod`,
  );
}

function report(review: Review, policy: PodSecurityPolicy, finding: Omit<Finding, "plugin">): void {
  const manifest = review.cluster.manifestOf(policy);
  review.report({
    ...finding,
    plugin: PLUGIN,
    policy: policy.metadata.name,
    policySource: manifest && sourceOf(manifest),
  });
}
