import type {
  HorizontalPodAutoscaler,
  HorizontalPodAutoscalerSpec,
  HPAScalingRules,
} from "../../../api/generated/built-in.js";
import { equalJson, type JsonObject, valueAt } from "../../../api/json.js";
import { dropAnnotations } from "../../shared/fields.js";
import { dropGated, gated, type GatedField } from "../../shared/gates.js";
import type { Strategy } from "../../strategy.js";
import { sameValue } from "../../toolkit/equality.js";
import { CARRIED, cpuMetric, DEFAULT_UTILIZATION, fromV1, fromV2Beta1, toV1 } from "./v1.js";
import { autoscalerSpec } from "./validate.js";

const FIELDS: readonly GatedField<HorizontalPodAutoscaler>[] = [
  gated("HPAConfigurableTolerance", "tolerance", ({ spec }) => [spec.behavior?.scaleUp, spec.behavior?.scaleDown]),
  gated("HPAContainerMetrics", "containerResource", ({ spec }) => spec.metrics ?? []),
];

function withDefaults(rules: HPAScalingRules | undefined, defaults: HPAScalingRules): HPAScalingRules {
  return { selectPolicy: "Max", ...defaults, ...rules, policies: rules?.policies ?? defaults.policies };
}

function defaultBehavior({ behavior }: HorizontalPodAutoscalerSpec): void {
  if (!behavior) return;
  const doubling = { type: "Percent", value: 100, periodSeconds: 15 };
  const fourMore = { type: "Pods", value: 4, periodSeconds: 15 };
  behavior.scaleUp = withDefaults(behavior.scaleUp, { stabilizationWindowSeconds: 0, policies: [fourMore, doubling] });
  behavior.scaleDown = withDefaults(behavior.scaleDown, { policies: [{ ...doubling }] });
}

function defaultV2Beta1({ spec }: { spec: JsonObject }): void {
  spec.metrics ??= [{ type: "Resource", resource: { name: "cpu", targetAverageUtilization: DEFAULT_UTILIZATION } }];
}

export const autoscalerStrategy: Strategy<HorizontalPodAutoscaler> = {
  defaults(autoscaler, release) {
    const { apiVersion, metadata, spec } = autoscaler;
    spec.minReplicas ??= 1;
    // The server holds v2's form, so a v1 object is what is left after the way there and back.
    if (apiVersion === "autoscaling/v1") return void Object.assign(autoscaler, toV1(fromV1(autoscaler), release));
    if (apiVersion === "autoscaling/v2beta1") return defaultV2Beta1(autoscaler);
    dropAnnotations(metadata, Object.values(CARRIED));
    spec.metrics ??= [cpuMetric()];
    defaultBehavior(spec);
  },
  newStatus({ apiVersion }) {
    if (apiVersion === "autoscaling/v1") return { currentReplicas: 0, desiredReplicas: 0 };
    if (apiVersion === "autoscaling/v2beta1")
      return { currentReplicas: 0, desiredReplicas: 0, currentMetrics: null, conditions: null };
    return { desiredReplicas: 0, currentMetrics: null };
  },
  prepare(autoscaler, context) {
    dropGated(FIELDS, autoscaler, context.oldObject, context);
    if (context.release.has("HPAGeneration") && !sameValue(autoscaler.spec, context.oldObject?.spec)) {
      autoscaler.metadata.generation = (context.oldObject?.metadata.generation ?? 0) + 1;
    }
    // In v1 these annotations are part of the status, which is not the client's to set.
    dropAnnotations(autoscaler.metadata, [CARRIED.currentMetrics, CARRIED.conditions]);
    for (const key of [CARRIED.currentMetrics, CARRIED.conditions]) {
      const stored = context.oldObject?.metadata.annotations?.[key];
      if (stored !== undefined) (autoscaler.metadata.annotations ??= {})[key] = stored;
    }
  },
  // It is stored as v2, whose defaults it then has in any version.
  readBack(autoscaler, release) {
    if (autoscaler.apiVersion !== "autoscaling/v1") return;
    const stored = fromV1(autoscaler);
    defaultBehavior(stored.spec);
    Object.assign(autoscaler, toV1(stored, release));
  },
  validate(autoscaler, { request }) {
    const { value, stored } = autoscaler;
    autoscalerSpec(autoscaler.holding(asV2(value), stored && asV2(stored)).at("spec"));
    for (const side of ["scaleUp", "scaleDown"] as const) {
      // An empty list gets no default.
      if (!equalJson(valueAt(request?.sent, "spec", "behavior", side, "policies"), [])) continue;
      autoscaler.at("spec").at("behavior").at(side).at("policies").missing("must specify at least one Policy");
    }
  },
};

/** The server validates v2's form, and its errors name the fields of v2. */
function asV2(autoscaler: HorizontalPodAutoscaler): HorizontalPodAutoscaler {
  if (autoscaler.apiVersion === "autoscaling/v1") return fromV1(autoscaler);
  return autoscaler.apiVersion === "autoscaling/v2beta1" ? fromV2Beta1(autoscaler) : autoscaler;
}
