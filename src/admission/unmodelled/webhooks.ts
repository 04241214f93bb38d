import type { ValidatingWebhookConfiguration } from "../../api/generated/built-in.js";
import { note } from "../../api/notes/catalogue.js";
import type { Refusal } from "../../api/refusal.js";
import { matchRules } from "../matching/rules.js";
import { failingSelector } from "../matching/selectors.js";
import { ENGINES } from "../other-engines/engines.js";
import type { Plugin, Review } from "../plugin.js";

/** With no policies at hand, an engine is known to do nothing only if the input is the whole cluster. */
function isAnsweredFor(webhook: string, review: Review): boolean {
  return ENGINES.some(
    (engine) =>
      (review.policies.others.has(engine.name) || review.cluster.complete) && engine.answersFor(webhook, review),
  );
}

function askEngines(step: "mutate" | "validate", review: Review): Refusal | undefined {
  let first: Refusal | undefined;
  for (const installation of review.policies.others.values()) {
    const refusal = installation[step](review);
    first ??= refusal;
  }
  return first;
}

/** Webhooks are never called. Other engines' policies run in their place, and a request that any other would get is marked. */
function webhookPlugin(type: "Mutating" | "Validating"): Plugin {
  const groupKind = `${type}WebhookConfiguration.admissionregistration.k8s.io`;

  function noteWebhooks(review: Review): undefined {
    if (review.resource.group === "admissionregistration.k8s.io") return;
    for (const { webhooks = [] } of review.cluster.list<ValidatingWebhookConfiguration>(groupKind)) {
      for (const webhook of webhooks) {
        if (!matchRules(webhook.rules, webhook.matchPolicy, review, review.cluster.catalog)) continue;
        if (isAnsweredFor(webhook.name, review) || failingSelector(webhook, review)) continue;
        review.note(
          note(
            "webhook-not-called",
            `The ${type.toLowerCase()} webhook "${webhook.name}" would also see this request, and kadmit calls no webhooks. Only a server-side dry run can tell its answer.`,
          ),
        );
      }
    }
  }

  const plugin = { name: `${type}AdmissionWebhook`, reads: [{ groupKind }, { groupKind: "Namespace" }] };
  return type === "Mutating"
    ? { ...plugin, mutate: (review) => askEngines("mutate", review), validate: noteWebhooks }
    : { ...plugin, validate: (review) => noteWebhooks(review) ?? askEngines("validate", review) };
}

export const mutatingAdmissionWebhook: Plugin = webhookPlugin("Mutating");
export const validatingAdmissionWebhook: Plugin = webhookPlugin("Validating");
