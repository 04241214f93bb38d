import type { MatchCondition, MutatingWebhook, MutatingWebhookConfiguration } from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import { dns1035LabelErrors, qualifiedNameErrors } from "../../api/names.js";
import { trimSpace } from "../../cel/text.js";
import { environmentFor } from "../../policy/environment.js";
import { compileExpression } from "../../policy/expression.js";
import { HTTPS_PORT } from "../shared/extension-points.js";
import { dropGated, gated, type GatedField } from "../shared/gates.js";
import { ratchetedSelector } from "../shared/selector.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";
import { domainErrors } from "../toolkit/hosts.js";
import { labelSelector } from "../toolkit/labels.js";
import { webhookClient } from "../toolkit/webhook-client.js";
import { resourceRule } from "./match-resources.js";
import { reservingStaticNames } from "./static-names.js";

const FIELDS: readonly GatedField<MutatingWebhookConfiguration>[] = [
  gated("AdmissionWebhookMatchConditions", "matchConditions", ({ webhooks = [] }) => webhooks),
];

export const webhookConfigurationStrategy: Strategy<MutatingWebhookConfiguration> =
  reservingStaticNames<MutatingWebhookConfiguration>({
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
    prepare: (configuration, context) => dropGated(FIELDS, configuration, context.oldObject, context),
    validate: (configuration) => void configuration.at("webhooks").check(webhookList),
  });

const REVIEW_VERSIONS = ["v1", "v1beta1"];
const NO_SIDE_EFFECTS = ["None", "NoneOnDryRun"];

const knowsAVersion = (versions: string[] | undefined): boolean =>
  !versions?.length || versions.some((version) => REVIEW_VERSIONS.includes(version));

/** What v1beta1 let a configuration store, it may keep. */
function webhookList(list: Field<MutatingWebhook[]>): void {
  const stored = list.stored ?? [];
  const hadSideEffects = stored.some(({ sideEffects }) => !NO_SIDE_EFFECTS.includes(sideEffects ?? ""));
  const sideEffects = hadSideEffects ? [...NO_SIDE_EFFECTS, "Some", "Unknown"] : NO_SIDE_EFFECTS;
  const names = new Set(stored.map(({ name }) => name)).size === stored.length ? new Set<string>() : undefined;
  const selectorAtFault = stored.some((hook) =>
    [hook.namespaceSelector, hook.objectSelector].some((each) => list.holding(each).breaks(labelSelector)),
  );
  const conditionsOf = (hooks: MutatingWebhook[]) => hooks.map(({ matchConditions = [] }) => matchConditions);
  const storedExpressions = conditionsOf(stored)
    .flat()
    .map(({ expression }) => expression);
  const conditionsKept = list.isUpdate && equalJson(conditionsOf(list.value), conditionsOf(stored));

  list.each((hook) => {
    const name = hook
      .at("name")
      .required()
      .matches((text) => domainErrors(text, "three"));
    if (names) name.unique(names);
    hook.at("rules").each(resourceRule);
    hook.at("failurePolicy").oneOf(["Fail", "Ignore"]);
    hook.at("matchPolicy").oneOf(["Equivalent", "Exact"]);
    if (hook.value.sideEffects == null) hook.at("sideEffects").missing(`must specify one of ${sideEffects.join(", ")}`);
    hook.at("sideEffects").oneOf(sideEffects);
    hook.at("timeoutSeconds").between(1, 30, "the timeout value must be between 1 and 30 seconds");
    hook.at("namespaceSelector").check(ratchetedSelector, selectorAtFault);
    hook.at("objectSelector").check(ratchetedSelector, selectorAtFault);
    hook.at("reinvocationPolicy").oneOf(["IfNeeded", "Never"]);
    hook.at("clientConfig").check(webhookClient);
    if (!conditionsKept) hook.at("matchConditions").check(matchConditions, storedExpressions);
    const versions = hook.at("admissionReviewVersions").required(`must specify one of ${REVIEW_VERSIONS.join(", ")}`);
    versions.each((version, i) => {
      if (versions.value?.indexOf(version.value) === i) version.matches(dns1035LabelErrors);
      else version.invalid("duplicate version");
    });
    if (stored.every((each) => knowsAVersion(each.admissionReviewVersions))) {
      versions.must(knowsAVersion, `must include at least one of ${REVIEW_VERSIONS.join(", ")}`);
    }
  });
}

function matchConditions(list: Field<MatchCondition[]>, storedExpressions: string[]): void {
  const { release } = list;
  const names = new Set<string>();
  list.maxItems(64).each((condition) => {
    const source = trimSpace(condition.value.expression);
    const expression = condition.at("expression").holding(source).required();
    if (expression.isSet) {
      const environment = environmentFor("condition", false, { release, stored: storedExpressions.includes(source) });
      const { problem } = compileExpression({ role: "condition", source, path: [], rule: "" }, environment, release);
      if (problem) expression.fail(problem.type, problem.type === "Invalid value" ? source : undefined, problem.detail);
    }
    condition.at("name").required().matches(qualifiedNameErrors).unique(names);
  });
}
