import type { HorizontalPodAutoscaler, HPAScalingRules } from "../../api/generated/built-in.js";
import type { JsonObject } from "../../api/json.js";
import { dropAnnotations } from "../fields.js";
import { dropGated, type GatedField, gated } from "../gates.js";
import type { Strategy } from "../strategy.js";
import { CARRIED, cpuMetric, DEFAULT_UTILIZATION, fromV1, toV1 } from "./v1.js";

const FIELDS: readonly GatedField<HorizontalPodAutoscaler>[] = [
  gated("HPAConfigurableTolerance", "tolerance", ({ spec }) => [spec.behavior?.scaleUp, spec.behavior?.scaleDown]),
];

function withDefaults(rules: HPAScalingRules | undefined, defaults: HPAScalingRules): HPAScalingRules {
  return { selectPolicy: "Max", ...defaults, ...rules, policies: rules?.policies ?? defaults.policies };
}

function defaultV2Beta1({ spec }: { spec: JsonObject }): void {
  spec.metrics ??= [{ type: "Resource", resource: { name: "cpu", targetAverageUtilization: DEFAULT_UTILIZATION } }];
}

export const autoscalerStrategy: Strategy<HorizontalPodAutoscaler> = {
  defaults(autoscaler, minor) {
    const { apiVersion, metadata, spec } = autoscaler;
    spec.minReplicas ??= 1;
    // The server holds v2's form, so a v1 object is what is left after the way there and back.
    if (apiVersion === "autoscaling/v1") return void Object.assign(autoscaler, toV1(fromV1(autoscaler), minor));
    if (apiVersion === "autoscaling/v2beta1") return defaultV2Beta1(autoscaler);
    dropAnnotations(metadata, Object.values(CARRIED));
    spec.metrics ??= [cpuMetric()];
    if (!spec.behavior) return;
    const doubling = { type: "Percent", value: 100, periodSeconds: 15 };
    const fourMore = { type: "Pods", value: 4, periodSeconds: 15 };
    const { scaleUp, scaleDown } = spec.behavior;
    spec.behavior.scaleUp = withDefaults(scaleUp, { stabilizationWindowSeconds: 0, policies: [fourMore, doubling] });
    spec.behavior.scaleDown = withDefaults(scaleDown, { policies: [{ ...doubling }] });
  },
  newStatus({ apiVersion }) {
    if (apiVersion === "autoscaling/v1") return { currentReplicas: 0, desiredReplicas: 0 };
    if (apiVersion === "autoscaling/v2beta1")
      return { currentReplicas: 0, desiredReplicas: 0, currentMetrics: null, conditions: null };
    return { desiredReplicas: 0, currentMetrics: null };
  },
  prepare(autoscaler, { minor, oldObject }) {
    dropGated(FIELDS, autoscaler, oldObject, minor);
    // In v1 these annotations are part of the status, which is not the client's to set.
    dropAnnotations(autoscaler.metadata, [CARRIED.currentMetrics, CARRIED.conditions]);
    for (const key of [CARRIED.currentMetrics, CARRIED.conditions]) {
      const stored = oldObject?.metadata.annotations?.[key];
      if (stored !== undefined) (autoscaler.metadata.annotations ??= {})[key] = stored;
    }
  },
};
