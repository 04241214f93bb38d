// autoscaling/v1 has one target, for CPU. All else that v2 can say travels in annotations, as JSON in an older form.
import type { HorizontalPodAutoscaler, MetricSpec } from "../../../api/generated/built-in.js";
import { isObject, type Json, type JsonObject, stringifyJson, valueAt } from "../../../api/json.js";
import type { KubeObject } from "../../../api/manifest.js";
import type { Release } from "../../../releases/release.js";
import { dropAnnotations } from "../../shared/fields.js";

export const DEFAULT_UTILIZATION = 80;

export const CARRIED = {
  metrics: "autoscaling.alpha.kubernetes.io/metrics",
  behavior: "autoscaling.alpha.kubernetes.io/behavior",
  currentMetrics: "autoscaling.alpha.kubernetes.io/current-metrics",
  conditions: "autoscaling.alpha.kubernetes.io/conditions",
} as const;

/** One field: its name in the annotation, its path in v2, and what the annotation has where v2 has nothing. */
type Field = readonly [old: string, path: string, zero?: Json];
/** The fields of each source of metrics, in the annotation's order. */
type Sources = Readonly<Record<string, readonly Field[]>>;

const NAME: Field = ["name", "name", ""];
const CONTAINER: Field = ["container", "container", ""];
const OBJECT: Field = ["target", "describedObject", { kind: "", name: "" }];
const METRIC: Field = ["metricName", "metric.name", ""];
const SELECTOR: Field = ["selector", "metric.selector"];
const EXTERNAL_SELECTOR: Field = ["metricSelector", "metric.selector"];

function sourcesOf(side: "target" | "current", zero: Json | undefined): Sources {
  const value = (orElse?: Json): Field => [`${side}Value`, `${side}.value`, orElse];
  const average = (orElse?: Json): Field => [`${side}AverageValue`, `${side}.averageValue`, orElse];
  const utilization: Field = [`${side}AverageUtilization`, `${side}.averageUtilization`];
  return {
    object: [OBJECT, METRIC, value("0"), SELECTOR, ["averageValue", `${side}.averageValue`]],
    pods: [METRIC, average("0"), SELECTOR],
    resource: [NAME, utilization, average(zero)],
    containerResource: [NAME, utilization, average(zero), CONTAINER],
    external: [METRIC, EXTERNAL_SELECTOR, value(zero), average()],
  };
}

const TARGETS = sourcesOf("target", undefined);
const READINGS = sourcesOf("current", "0");

export function cpuMetric(averageUtilization: number = DEFAULT_UTILIZATION): MetricSpec {
  return { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization } } };
}

function toOldForm(metric: JsonObject, sources: Sources): JsonObject {
  const old: JsonObject = { type: metric.type };
  for (const [source, fields] of Object.entries(sources)) {
    if (!metric[source]) continue;
    old[source] = Object.fromEntries(
      fields.map(([name, path, zero]) => [name, valueAt(metric, source, ...path.split(".")) ?? zero]),
    );
    const described = valueAt(old, source, "target");
    if (isObject(described) && isObject(old[source])) {
      old[source].target = { kind: described.kind, name: described.name, apiVersion: described.apiVersion };
    }
  }
  return old;
}

function fromOldForm(old: Json, sources: Sources): JsonObject {
  const metric: JsonObject = { type: valueAt(old, "type") ?? "" };
  for (const [source, fields] of Object.entries(sources)) {
    if (!valueAt(old, source)) continue;
    const parts: JsonObject = sources === TARGETS ? { target: {} } : {};
    for (const [name, path, zero] of fields) {
      const value = valueAt(old, source, name) ?? zero;
      const [outer = "", inner] = path.split(".");
      if (value === undefined) continue;
      parts[outer] = inner ? { ...(isObject(parts[outer]) ? parts[outer] : {}), [inner]: value } : value;
    }
    const { target } = parts;
    if (isObject(target)) target.type = targetTypeOf(source, target);
    metric[source] = parts;
  }
  return metric;
}

function targetTypeOf(source: string, { value, averageValue, averageUtilization }: JsonObject): string {
  if (averageUtilization !== undefined) return "Utilization";
  return value !== undefined && (source === "external" || averageValue === undefined) ? "Value" : "AverageValue";
}

/** Kubernetes oddity: `behavior` is written with the names of Go's fields, and null for each that is absent. */
function behaviorToOldForm({ spec }: HorizontalPodAutoscaler, release: Release): JsonObject {
  const [ScaleUp, ScaleDown] = [spec.behavior?.scaleUp, spec.behavior?.scaleDown].map((rules) =>
    rules
      ? {
          StabilizationWindowSeconds: rules.stabilizationWindowSeconds ?? null,
          SelectPolicy: rules.selectPolicy ?? null,
          Policies:
            rules.policies?.map((each) => ({
              Type: each.type,
              Value: each.value,
              PeriodSeconds: each.periodSeconds,
            })) ?? null,
          Tolerance: release.has("autoscaler-tolerance-field") ? (rules.tolerance ?? null) : undefined,
        }
      : null,
  );
  return { ScaleUp, ScaleDown };
}

function behaviorFromOldForm(old: Json | undefined): Json | undefined {
  if (Array.isArray(old)) return old.map((item) => behaviorFromOldForm(item) ?? {});
  if (!isObject(old)) return old;
  const present = Object.entries(old).filter(([, value]) => value !== null);
  return Object.fromEntries(
    present.map(([key, value]) => [key.replace(/^./, (c) => c.toLowerCase()), behaviorFromOldForm(value)]),
  );
}

/** Reads a value as Go's decoder would, which takes a number for a quantity and for no other text. */
function typed(key: string, value: Json): Json {
  if (typeof value === "string" || value === null) return value;
  if (/^(?:(?:target|current|average)\w*Value|tolerance)$/i.test(key) && typeof value === "number")
    return String(value);
  if (/name$|\wValue$|^(?:type|kind|apiVersion|container|selectPolicy|tolerance)$/i.test(key))
    throw new SyntaxError(key);
  return value;
}

/** The server ignores an annotation that it cannot decode. */
function parsed(text: string | undefined): Json | undefined {
  try {
    return text === undefined ? undefined : (JSON.parse(text, typed) as Json);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

const listed = (text: string | undefined): Json[] => [parsed(text)].filter(Array.isArray).flat();

export function fromV1(v1: KubeObject & { spec: JsonObject; status: JsonObject }): HorizontalPodAutoscaler {
  const { annotations } = v1.metadata;
  const metadata = { ...v1.metadata, ...(annotations && { annotations: { ...annotations } }) };
  dropAnnotations(metadata, Object.values(CARRIED));

  const { targetCPUUtilizationPercentage: target, ...spec } = v1.spec;
  const metrics = listed(annotations?.[CARRIED.metrics]).map((old) => fromOldForm(old, TARGETS));
  if (typeof target === "number") metrics.push(cpuMetric(target));
  spec.metrics = metrics.length > 0 ? metrics : [cpuMetric()];
  const behavior = behaviorFromOldForm(parsed(annotations?.[CARRIED.behavior]));
  if (isObject(behavior) && isBehavior(behavior)) spec.behavior = behavior;

  const { currentCPUUtilizationPercentage: averageUtilization, ...status } = v1.status;
  if (!status.currentReplicas) delete status.currentReplicas;
  const readings = listed(annotations?.[CARRIED.currentMetrics]).map((old) => fromOldForm(old, READINGS));
  if (readings.length === 0 && averageUtilization !== undefined) {
    readings.push({ type: "Resource", resource: { name: "cpu", current: { averageUtilization } } });
  }
  status.currentMetrics = readings.length > 0 ? readings : null;
  const conditions = listed(annotations?.[CARRIED.conditions]).filter(isObject);
  if (conditions.length > 0) status.conditions = conditions;
  return { apiVersion: "autoscaling/v2", kind: v1.kind, metadata, spec, status } as HorizontalPodAutoscaler;
}

function isBehavior({ scaleUp, scaleDown }: JsonObject): boolean {
  const sides = [scaleUp, scaleDown].filter((rules) => rules !== undefined);
  return sides.length > 0 && sides.every((rules) => isObject(rules) && Array.isArray(rules.policies ?? []));
}

export function toV1(v2: HorizontalPodAutoscaler, release: Release): KubeObject {
  const { metrics = [], behavior, ...spec } = v2.spec;
  const { currentMetrics, conditions, ...status } = v2.status;
  const cpuTargetOf = ({ resource }: MetricSpec): number | undefined =>
    resource?.name === "cpu" ? resource.target?.averageUtilization : undefined;
  const target = metrics.map(cpuTargetOf).find((each) => each !== undefined);
  const reading = currentMetrics?.findLast(({ resource }) => resource?.name === "cpu")?.resource?.current
    ?.averageUtilization;

  const annotations = { ...v2.metadata.annotations };
  function carry(key: string, value: Json[] | JsonObject | undefined): void {
    if (value && Object.keys(value).length > 0) annotations[key] = stringifyJson(value);
  }
  carry(
    CARRIED.metrics,
    metrics.filter((each) => cpuTargetOf(each) === undefined).map((each) => toOldForm(each, TARGETS)),
  );
  carry(CARRIED.behavior, behavior && behaviorToOldForm(v2, release));
  carry(
    CARRIED.currentMetrics,
    currentMetrics?.map((each) => toOldForm(each, READINGS)),
  );
  carry(
    CARRIED.conditions,
    conditions?.map(({ type, status, lastTransitionTime = null, reason, message }) => ({
      type,
      status,
      lastTransitionTime,
      reason,
      message,
    })),
  );
  return {
    apiVersion: "autoscaling/v1",
    kind: v2.kind,
    metadata: { ...v2.metadata, ...(Object.keys(annotations).length > 0 && { annotations }) },
    spec: { ...spec, ...(target !== undefined && { targetCPUUtilizationPercentage: target }) },
    status: {
      currentReplicas: 0,
      ...status,
      ...(reading !== undefined && { currentCPUUtilizationPercentage: reading }),
    },
  };
}

/** Its metrics have the form that v1 keeps in an annotation. */
export function fromV2Beta1(old: HorizontalPodAutoscaler): HorizontalPodAutoscaler {
  const metrics = old.spec.metrics?.map((metric) => fromOldForm(metric, TARGETS) as MetricSpec);
  return { ...old, spec: { ...old.spec, metrics } };
}
