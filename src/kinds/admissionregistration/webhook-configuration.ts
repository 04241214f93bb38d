import type { MutatingWebhookConfiguration } from "../../api/generated/built-in.js";
import { HTTPS_PORT } from "../shared/extension-points.js";
import type { Strategy } from "../strategy.js";

export const webhookConfigurationStrategy: Strategy<MutatingWebhookConfiguration> = {
  defaults({ kind, webhooks = [] }) {
    for (const webhook of webhooks) {
      webhook.failurePolicy ??= "Fail";
      webhook.matchPolicy ??= "Equivalent";
      webhook.namespaceSelector ??= {};
      webhook.objectSelector ??= {};
      webhook.timeoutSeconds ??= 10;
      if (kind === "MutatingWebhookConfiguration") webhook.reinvocationPolicy ??= "Never";
      if (webhook.clientConfig.service) webhook.clientConfig.service.port ??= HTTPS_PORT;
      for (const rule of webhook.rules ?? []) rule.scope ??= "*";
    }
  },
  generation: ["webhooks"],
};
