import type { HorizontalPodAutoscaler } from "../api/generated/built-in.js";
import type { PodDisruptionBudget } from "../api/generated/policy.js";
import type { KubeObject } from "../api/manifest.js";
import { NEWEST_VERIFIED, type Release } from "../releases/release.js";
import type { Kind } from "../schema/kind.js";
import { fromV1, toV1 } from "./autoscaling/horizontal-pod-autoscaler/v1.js";
import { convertBudgetSelector } from "./policy/pod-disruption-budget.js";

/** Built-in kinds whose versions differ in shape: each list has versions that do not differ among themselves. */
const SHAPES = new Map<string, readonly (readonly string[])[]>([
  ["HorizontalPodAutoscaler.autoscaling", [["v2", "v2beta2"]]],
  [
    "PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io",
    [
      ["v1", "v1beta3"],
      ["v1beta1", "v1beta2"],
    ],
  ],
  ["EndpointSlice.discovery.k8s.io", []],
  ["ResourceClaim.resource.k8s.io", [["v1", "v1beta2"]]],
  ["ResourceClaimTemplate.resource.k8s.io", [["v1", "v1beta2"]]],
  ["ResourceSlice.resource.k8s.io", [["v1", "v1beta2"]]],
]);

/**
 * `object` in another served version, sharing its parts with the original. Undefined where that is not modelled: a
 * CRD's conversion webhook, and the old versions of a few built-in kinds.
 */
export function convert(
  object: KubeObject,
  from: Kind,
  to: Kind,
  release: Release = NEWEST_VERIFIED,
): KubeObject | undefined {
  if (from.apiVersion === to.apiVersion) return object;
  if (from.groupKind !== to.groupKind || from.definition?.conversion === "Webhook") return undefined;
  if (from.groupKind === "HorizontalPodAutoscaler.autoscaling" && ![from.version, to.version].includes("v2beta1")) {
    const autoscaler = object as HorizontalPodAutoscaler;
    if (to.version === "v1") return toV1(autoscaler, release);
    if (from.version === "v1") return { ...fromV1(autoscaler), apiVersion: to.apiVersion };
  }
  if (from.groupKind === "PodDisruptionBudget.policy") {
    const { spec } = object as PodDisruptionBudget;
    const selector = spec.selector && convertBudgetSelector(spec.selector, from.apiVersion, to.apiVersion);
    if (selector) return { ...object, apiVersion: to.apiVersion, spec: { ...spec, selector } };
  }
  const alike = SHAPES.get(from.groupKind)?.some((shape) => shape.includes(from.version) && shape.includes(to.version));
  return alike === false ? undefined : { ...object, apiVersion: to.apiVersion };
}
