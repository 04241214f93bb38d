// Which requests get to Gatekeeper's policies: its webhook configurations and its Config decide.
import type { ValidatingWebhookConfiguration } from "../../../api/generated/built-in.js";
import { getKey, valueAt } from "../../../api/json.js";
import { matchRules, type Rule } from "../../matching/rules.js";
import { failingSelector } from "../../matching/selectors.js";
import type { Review } from "../../plugin.js";
import type { EngineState, ForeignPolicy } from "../policy-engine.js";
import { shaped } from "../shape.js";
import { matchesAny } from "../wildcard.js";

export const CONFIG = "Config.config.gatekeeper.sh";
export const IGNORE_LABEL = "admission.gatekeeper.sh/ignore";
export const VALIDATING_WEBHOOK = "validation.gatekeeper.sh";
export const MUTATING_WEBHOOK = "mutation.gatekeeper.sh";

const OWN_NAMESPACE = "gatekeeper-system";
const OWN_USER = `system:serviceaccount:${OWN_NAMESPACE}:gatekeeper-admin`;

const writesOf = (resources: string): Rule[] => [
  { apiGroups: ["*"], apiVersions: ["*"], operations: ["CREATE", "UPDATE"], resources: resources.split(" ") },
];

/** With the rules of Gatekeeper's own release manifest. */
const WEBHOOKS = {
  validating: {
    name: VALIDATING_WEBHOOK,
    kind: "ValidatingWebhookConfiguration",
    process: "webhook",
    rules: writesOf(
      "* pods/ephemeralcontainers pods/eviction pods/binding pods/resize services/status deployments/scale replicasets/scale statefulsets/scale replicationcontrollers/scale",
    ),
  },
  mutating: {
    name: MUTATING_WEBHOOK,
    kind: "MutatingWebhookConfiguration",
    process: "mutation-webhook",
    rules: writesOf("*"),
  },
};

/** Gives the reason why a request does not get to the policies of one phase, if it does not. */
export function reachOf(state: EngineState): (phase: ForeignPolicy["phase"], review: Review) => string | undefined {
  const exclusions = state.each([CONFIG], (config) =>
    shaped(
      valueAt(config, "spec", "match"),
      [{ excludedNamespaces: ["text"], processes: ["text"] }],
      ["spec", "match"],
    ),
  );
  return (phase, review) => {
    const { name, kind, process, rules } = WEBHOOKS[phase];
    const { namespace, cluster, resource } = review;
    if (review.user.username === OWN_USER) return "Gatekeeper does not judge its own requests";
    const isExcluded = exclusions.some(
      (each) => matchesAny(each.processes, process) && namespace && matchesAny(each.excludedNamespaces, namespace),
    );
    if (isExcluded) return `Gatekeeper's Config excludes the namespace ${namespace}`;

    const notSent = `the webhook ${name} is not sent this request`;
    if (resource.group === "admissionregistration.k8s.io") return notSent;
    const webhook = cluster
      .list<ValidatingWebhookConfiguration>(`${kind}.admissionregistration.k8s.io`)
      .flatMap(({ webhooks = [] }) => webhooks)
      .find((each) => each.name === name);
    if (!matchRules(webhook ? webhook.rules : rules, "Exact", review, cluster.catalog)) return notSent;
    if (webhook) return failingSelector(webhook, review) && notSent;
    // Gatekeeper lets only a few namespaces have the label, so one that is not in the input is taken to lack it.
    const holder = resource.groupKind === "Namespace" ? review.object : cluster.get("Namespace", "", namespace);
    const isIgnored = namespace === OWN_NAMESPACE || getKey(holder?.metadata.labels, IGNORE_LABEL) !== undefined;
    return isIgnored ? notSent : undefined;
  };
}
