import type { ValidatingWebhookConfiguration } from "../../api/generated/built-in.js";
import { note } from "../../api/notes/catalogue.js";
import { matchRules } from "../matching/rules.js";
import { failingSelector } from "../matching/selectors.js";
import type { Plugin, Review } from "../plugin.js";

/** Webhooks are never called. A request that one would get is marked as unchecked. */
function webhookPlugin(type: "Mutating" | "Validating"): Plugin {
  const groupKind = `${type}WebhookConfiguration.admissionregistration.k8s.io`;

  function validate(review: Review): undefined {
    if (review.resource.group === "admissionregistration.k8s.io") return;
    for (const { webhooks = [] } of review.cluster.list<ValidatingWebhookConfiguration>(groupKind)) {
      for (const webhook of webhooks) {
        if (!matchRules(webhook.rules, webhook.matchPolicy, review, review.cluster.catalog)) continue;
        if (failingSelector(webhook, review)) continue;
        review.note(
          note(
            "webhook-not-called",
            `The ${type.toLowerCase()} webhook "${webhook.name}" would also see this request, and kadmit calls no webhooks. Only a server-side dry run can tell its answer.`,
          ),
        );
      }
    }
  }

  return { name: `${type}AdmissionWebhook`, reads: [{ groupKind }, { groupKind: "Namespace" }], validate };
}

export const mutatingAdmissionWebhook: Plugin = webhookPlugin("Mutating");
export const validatingAdmissionWebhook: Plugin = webhookPlugin("Validating");
