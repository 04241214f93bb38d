import type { DaemonSet, DaemonSetUpdateStrategy } from "../../api/generated/built-in.js";
import { isEmptySelector } from "../../api/label-selector.js";
import { goQuote } from "../../api/text.js";
import { podTemplate } from "../core/pod/validate/template.js";
import { isZero, runsForever, selectsTemplate, sharedDisks } from "../shared/replicated-pods.js";
import { workload } from "../shared/workload.js";
import type { Strategy } from "../strategy.js";
import { sameValue } from "../toolkit/equality.js";
import type { Field } from "../toolkit/field.js";
import { labelSelector, selectorValues } from "../toolkit/labels.js";
import { atMostAll, countOrPercent } from "../toolkit/numbers.js";

export const TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

export const daemonSetStrategy: Strategy<DaemonSet> = workload<DaemonSet>({
  conversionFault({ metadata }) {
    const count = metadata.annotations?.[TEMPLATE_GENERATION] ?? "0";
    return /^[+-]?\d+$/.test(count) ? undefined : `strconv.ParseInt: parsing ${goQuote(count)}: invalid syntax`;
  },
  defaults({ metadata, spec }) {
    const update = spec.updateStrategy;
    if ((update.type ??= "RollingUpdate") === "RollingUpdate") {
      update.rollingUpdate = { maxUnavailable: 1, maxSurge: 0, ...update.rollingUpdate };
    } else if (update.rollingUpdate) {
      update.rollingUpdate = { maxUnavailable: 0, maxSurge: 0, ...update.rollingUpdate };
    }
    spec.revisionHistoryLimit ??= 10;
    // A field of the server's own form of a DaemonSet, which apps/v1 shows as an annotation.
    (metadata.annotations ??= {})[TEMPLATE_GENERATION] ??= "0";
  },
  newStatus: () => ({ currentNumberScheduled: 0, numberMisscheduled: 0, desiredNumberScheduled: 0, numberReady: 0 }),
  prepare(set, { oldObject }) {
    const counted = Number((oldObject ?? set).metadata.annotations?.[TEMPLATE_GENERATION]) || 0;
    const raise = oldObject && sameValue(set.spec.template, oldObject.spec.template) ? 0 : 1;
    (set.metadata.annotations ??= {})[TEMPLATE_GENERATION] = String(oldObject ? counted + raise : Math.max(counted, 1));
  },
  validate(set) {
    const spec = set.at("spec");
    const template = spec.at("template").check(podTemplate).check(runsForever, "DaemonSet").check(sharedDisks);
    const selector = spec.at("selector").check(labelSelector, true).immutable();
    if (set.release.has("selector-values-checked")) selector.ratchet(selectorValues);
    selector.must((each) => !isEmptySelector(each), "empty selector is invalid for daemonset");
    if (!selector.breaks(labelSelector)) selectsTemplate(template, selector.value);
    spec.at("minReadySeconds").atLeast(0);
    spec.at("revisionHistoryLimit").atLeast(0);
    updateStrategy(spec.at("updateStrategy"));
  },
});

function updateStrategy(strategy: Field<DaemonSetUpdateStrategy>): void {
  strategy.at("type").renamed().oneOf(["RollingUpdate", "OnDelete"]);
  if (strategy.value.type !== "RollingUpdate") return;
  const rolling = strategy.at("rollingUpdate");
  const unavailable = rolling.at("maxUnavailable").check(countOrPercent).check(atMostAll);
  const surge = rolling.at("maxSurge").check(countOrPercent).check(atMostAll);
  if (isZero(unavailable.value) && isZero(surge.value)) unavailable.missing("cannot be 0 when maxSurge is 0");
  if (!isZero(unavailable.value) && !isZero(surge.value))
    surge.invalid("may not be set when maxUnavailable is non-zero");
}
