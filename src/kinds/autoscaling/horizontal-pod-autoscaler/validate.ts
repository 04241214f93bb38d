import type {
  CrossVersionObjectReference,
  HorizontalPodAutoscalerSpec,
  HPAScalingRules,
  MetricSpec,
  MetricTarget,
  PodsMetricSource,
  ResourceMetricSource,
} from "../../../api/generated/built-in.js";
import { getKey } from "../../../api/json.js";
import { dns1123LabelErrors, pathSegmentErrors } from "../../../api/names.js";
import { kindAndName } from "../../shared/references.js";
import { containerResourceNameErrors } from "../../shared/resource-names.js";
import type { Field, Format, Rule } from "../../toolkit/field.js";
import { membersSet } from "../../toolkit/members.js";
import { nonNegativeQuantity, signOf } from "../../toolkit/numbers.js";

/** By the type of a metric, the field that describes it, in the order in which the server looks. */
const SOURCES = {
  Object: "object",
  External: "external",
  Pods: "pods",
  Resource: "resource",
  ContainerResource: "containerResource",
} as const;
const SOURCE_TYPES = Object.keys(SOURCES).sort();
const ABOVE_ZERO = "must be greater than zero";

export function autoscalerSpec(spec: Field<HorizontalPodAutoscalerSpec>): void {
  const { value, stored, release } = spec;
  const { minReplicas = 1, metrics = [] } = value;
  spec.at("minReplicas").atLeast(release.has("HPAScaleToZero") || stored?.minReplicas === 0 ? 0 : 1);
  const most = spec.at("maxReplicas");
  if (most.value === 0 && release.has("zero-values-required")) most.missing("must be set and greater than 0");
  else most.atLeast(1, "must be greater than 0");
  most.atLeast(minReplicas, "must be greater than or equal to `minReplicas`");
  scaleTarget(spec.at("scaleTargetRef"));
  spec.at("metrics").each(metricSpec);
  if (release.has("autoscaler-api-versions-checked")) {
    spec
      .at("metrics")
      .ratchet((list) =>
        list.each((metric) => metric.at("object").at("describedObject").at("apiVersion").matches(apiVersionErrors)),
      );
  }
  if (minReplicas === 0 && !metrics.some(({ type }) => type === "Object" || type === "External")) {
    spec
      .at("metrics")
      .forbidden("must specify at least one Object or External metric to support scaling to zero replicas");
  }
  spec.at("behavior").at("scaleUp").check(scalingRules);
  spec.at("behavior").at("scaleDown").check(scalingRules);
}

const apiVersionErrors: Format = (text) =>
  text.split("/").length > 2 ? [`unexpected GroupVersion string: ${text}`] : [];

function scaleTarget(target: Field<CrossVersionObjectReference>): void {
  kindAndName(target);
  const apiVersion = target.at("apiVersion").or("");
  const isKept = target.isUpdate && !apiVersion.changed && !target.at("kind").changed;
  if (isKept || !target.release.has("autoscaler-api-versions-checked")) return;
  apiVersion.matches(apiVersionErrors);
  if (target.value.kind !== "ReplicationController")
    apiVersion.must((text) => text.indexOf("/") > 0, "apiVersion must specify API group");
}

function scalingRules(rules: Field<HPAScalingRules>): void {
  rules.at("stabilizationWindowSeconds").atLeast(0, "must be greater than or equal to zero").atMost(3600);
  rules.at("selectPolicy").oneOf(["Disabled", "Max", "Min"]);
  rules
    .at("policies")
    .required("must specify at least one Policy")
    .each((policy) => {
      policy.at("type").or("").oneOf(["Percent", "Pods"]);
      policy.at("value").or(0).atLeast(1, ABOVE_ZERO);
      policy.at("periodSeconds").or(0).atLeast(1, ABOVE_ZERO).atMost(1800);
    });
  rules.at("tolerance").check(nonNegativeQuantity);
}

function metricSpec(metric: Field<MetricSpec>): void {
  metric.at("type").oneOf(SOURCE_TYPES).required("must specify a metric source type");
  const expected = getKey(SOURCES, metric.value.type);
  const present = membersSet(metric, Object.values(SOURCES));
  // Only the first is looked into, whether or not it is the one that the type names.
  if (present[0]) SOURCE_RULES[present[0]](metric);
  if (expected) metric.at(expected).required("must populate information for the given metric source");
  for (const source of present.length > 1 ? present : []) {
    if (source !== expected) metric.at(source).forbidden("must populate the given metric source only");
  }
}

const SOURCE_RULES: Record<(typeof SOURCES)[keyof typeof SOURCES], Rule<MetricSpec>> = {
  object(metric) {
    metric.at("object").at("describedObject").check(kindAndName);
    metric.at("object").check(namedMetric, "must set either a target value or averageValue", "value");
  },
  external(metric) {
    const source = metric
      .at("external")
      .check(namedMetric, "must set either a target value for metric or a per-pod target", "value");
    if (source.value?.target.averageValue === undefined) return;
    source.at("target").at("value").absent("may not set both a target value for metric and a per-pod target");
  },
  pods: (metric) => metric.at("pods").check(namedMetric, "must specify a positive target averageValue", "averageValue"),
  resource: (metric) => metric.at("resource").check(resourceMetric),
  containerResource(metric) {
    const source = metric.at("containerResource").check(resourceMetric);
    source.at("name").optional().matches(containerResourceNameErrors);
    source.at("container").required("must specify a container").matches(dns1123LabelErrors);
  },
};

/** Its target needs an `averageValue`, unless it has the `alternative`. */
function namedMetric(source: Field<PodsMetricSource>, detail: string, alternative: keyof MetricTarget): void {
  source.at("metric").at("name").required("must specify a metric name").matches(pathSegmentErrors);
  const target = source.at("target").check(metricTarget);
  if (target.value[alternative] === undefined) target.at("averageValue").required(detail);
}

function resourceMetric(source: Field<ResourceMetricSource>): void {
  source.at("name").required("must specify a resource name");
  const target = source.at("target").check(metricTarget);
  if (target.value.averageValue === undefined) {
    target.at("averageUtilization").required("must set either a target raw value or a target utilization");
  } else if (target.value.averageUtilization !== undefined) {
    target.at("averageValue").forbidden("may not set both a target raw value and a target utilization");
  }
}

function metricTarget(target: Field<MetricTarget>): void {
  target
    .at("type")
    .must(
      (type) => ["Utilization", "Value", "AverageValue"].includes(type),
      "must be either Utilization, Value, or AverageValue",
    )
    .required("must specify a metric target type");
  for (const name of ["value", "averageValue"] as const)
    target.at(name).must((amount) => signOf(amount) > 0, "must be positive");
  target.at("averageUtilization").atLeast(1, "must be greater than 0");
}
