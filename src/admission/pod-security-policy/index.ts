import { changesBetween } from "../../api/changes.js";
import { type FieldError, formatFieldError } from "../../api/field-error.js";
import type { Pod } from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import type { KubeObject } from "../../api/manifest.js";
import { forbidden, type Refusal } from "../../api/refusal.js";
import type { Plugin, Review } from "../plugin.js";
import type { Outcome } from "./apply-policy.js";
import { type Choice, choosePolicy } from "./choose.js";
import { annotate } from "./rule.js";

const PLUGIN = "PodSecurityPolicy";

/** A new Pod gets the defaults of one policy. Then it, like any updated Pod, must pass a policy as it stands. */
export const podSecurityPolicy: Plugin = {
  name: PLUGIN,

  mutate(review) {
    const pod = podOf(review);
    if (pod === undefined || review.operation !== "CREATE") return undefined;
    const choice = choosePolicy(review, pod, { mayChange: true });
    if (choice.chosen === undefined) return refuse(review, pod, "admit", choice);

    const { pod: admitted, policy } = choice.chosen;
    const { name = "" } = policy.metadata;
    annotate(admitted, "kubernetes.io/psp", name);
    const changes = changesBetween(pod, admitted);
    if (changes.length > 0)
      review.report({ action: "mutate", plugin: PLUGIN, policy: name, message: "admitted the Pod", changes });
    review.object = admitted;
    return undefined;
  },

  validate(review) {
    const pod = podOf(review);
    if (pod === undefined || (review.oldObject && isGarbageCollection(pod, review.oldObject))) return undefined;
    const choice = choosePolicy(review, pod, { mayChange: false });
    return choice.chosen === undefined ? refuse(review, pod, "validate", choice) : undefined;
  },
};

/** No subresource is checked, not even `ephemeralcontainers`. */
function podOf({ kind, subresource, object }: Review): Pod | undefined {
  return kind.groupKind === "Pod" && subresource === "" ? (object as Pod | undefined) : undefined;
}

/** An update of nothing but owners and finalizers always passes, so that a Pod can be cleaned up. */
function isGarbageCollection(pod: KubeObject, old: KubeObject): boolean {
  const rest = ({
    metadata: { ownerReferences, finalizers, selfLink, managedFields, ...metadata },
    ...others
  }: KubeObject) => ({ ...others, metadata });
  return equalJson(rest(pod), rest(old));
}

/** The server's message names no policy and may be an empty list, so the findings say who refused, and why. */
function refuse(review: Review, pod: Pod, verb: "admit" | "validate", { considered, refusing }: Choice): Refusal {
  const refusal = (detail: string) =>
    forbidden(review.resource, review.name || (pod.metadata.generateName ?? "Unknown"), `${PLUGIN}: ${detail}`);
  if (considered === 0) return refusal("no providers available to validate pod request");

  for (const outcome of refusing) {
    review.report({
      action: "deny",
      plugin: PLUGIN,
      policy: outcome.policy.metadata.name,
      message: objection(outcome, pod),
    });
  }
  if (refusing.length === 0) {
    review.note({
      code: "no-usable-pod-security-policy",
      message: `Neither ${review.user.username} nor the Pod's service account may use any PodSecurityPolicy in namespace ${review.namespace}. Grant the verb "use" on one, or supply the RBAC that does.`,
      unchecked: false,
    });
  }
  const causes = refusing.flatMap(({ errors }) => errors);
  return { ...refusal(`unable to ${verb} pod: [${joined(causes, " ")}]`), causes };
}

function objection({ errors, pod: defaulted }: Outcome, pod: Pod): string {
  if (errors.length > 0) return joined(errors, "; ");
  const paths = changesBetween(pod, defaulted).map(({ path }) => path);
  return `the policy would have to set ${paths.join(", ")}, and it is too late to change the Pod`;
}

function joined(errors: readonly FieldError[], separator: string): string {
  return errors.map(formatFieldError).join(separator);
}
