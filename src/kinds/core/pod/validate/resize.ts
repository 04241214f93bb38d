// The `resize` subresource.
import type { Container, Pod, ResourceRequirements } from "../../../../api/generated/built-in.js";
import { getKey } from "../../../../api/json.js";
import { compareQuantities } from "../../../../api/quantity.js";
import { amountOf, type ResourceList } from "../../../shared/resource-list.js";
import { sameValue } from "../../../toolkit/equality.js";
import type { Field } from "../../../toolkit/field.js";
import { restartsToResize } from "./containers.js";
import { isStaticPod } from "./scope.js";
import { changesQosClass } from "./update.js";

const LISTS = ["containers", "initContainers"] as const;
const SIDES = ["requests", "limits"] as const;

const hasOwnResources = ({ spec }: Pod): boolean => SIDES.some((side) => spec.resources?.[side]);

export function whyNotResizable(pod: Field<Pod>, stored: Pod): string | undefined {
  if (!pod.release.has("InPlacePodLevelResourcesVerticalScaling") && [pod.value, stored].some(hasOwnResources)) {
    return "pods with pod-level resources cannot be resized";
  }
  if (isStaticPod(stored.metadata)) return "static pods cannot be resized";
  return stored.spec.os?.name === "windows" ? "windows pods cannot be resized" : undefined;
}

export function resize(pod: Field<Pod>, stored: Pod): void {
  const spec = pod.at("spec");
  if (changesQosClass(pod, stored)) {
    spec.invalid("Pod QOS Class may not change as a result of resizing", pod.value.status.qosClass ?? "");
  }
  const running = stored.status.containerStatuses?.find(({ state }) => state?.running);
  if (running && !running.resources) spec.forbidden("Pod running on node without support for resize");
  if ([pod.value, stored].some(hasOwnResources)) podLevelResize(spec.at("resources"));

  const known = pod.errorCount;
  for (const name of LISTS) {
    const list = spec.at(name);
    if (list.value?.length !== list.stored?.length) list.forbidden(`${name} may not be added or removed on resize`);
    else {
      const renamed = list
        .items()
        .map((container) => container.at("name"))
        .filter(({ changed }) => changed);
      for (const each of renamed) each.forbidden(`${name} may not be renamed or reordered on resize`);
    }
  }
  if (pod.errorCount > known) return;
  spec
    .at("containers")
    .each((each) => containerResize(each, each.shownAs(spec), "only cpu and memory resources are mutable"));
  spec.at("initContainers").each((each) => initContainerResize(each, each.shownAs(spec)));
}

function initContainerResize(container: Field<Container>, asSpec: Field<Container>): void {
  if (container.release.has("InPlacePodVerticalScalingInitContainers")) {
    containerResize(container, container, "only cpu and memory resources for init or sidecar containers are mutable");
    if (container.changed && restartsToResize(container.value)) {
      container.forbidden("non-sidecar init containers with a resize policy of RestartContainer cannot be resized");
    }
  } else if (container.value.restartPolicy === "Always") {
    containerResize(container, asSpec, "only cpu and memory resources for sidecar containers are mutable");
  } else if (container.changed) asSpec.forbidden("resources for non-sidecar init containers are immutable");
}

/** `blamed` is told `detail` if more than cpu and memory has changed. */
function containerResize(container: Field<Container>, blamed: Field<unknown>, detail: string): void {
  const { value, stored = value } = container;
  const resources = container.at("resources");
  nothingRemoved(resources, "resource");
  if (!container.release.has("memory-limits-may-shrink")) memoryLimit(container);
  const fixed = { ...value, resources: withStoredCompute(value.resources, stored.resources) };
  if (!sameValue(fixed, stored)) blamed.forbidden(detail);
}

function nothingRemoved(resources: Field<ResourceRequirements | undefined>, noun: string): void {
  for (const side of SIDES) {
    const list = resources.at(side);
    if (Object.keys(list.stored ?? {}).some((name) => getKey(list.value, name) === undefined)) {
      list.forbidden(`${noun} ${side} cannot be removed`);
    }
  }
}

function memoryLimit(container: Field<Container>): void {
  const policy = container.value.resizePolicy?.find(({ resourceName }) => resourceName === "memory");
  const limit = container.at("resources").at("limits").key("memory");
  if (limit.value === undefined || (policy?.restartPolicy || "NotRequired") !== "NotRequired") return;
  if (limit.stored !== undefined && compareQuantities(amountOf(limit.value), amountOf(limit.stored)) >= 0) return;
  const verb = limit.stored === undefined ? "added" : "decreased";
  limit.forbidden(`memory limits cannot be ${verb} unless resizePolicy is RestartContainer`);
}

/** Kubernetes oddities: anything may be added where there was nothing, and claims are left out, so they always differ. */
function withStoredCompute(resources: ResourceRequirements, stored: ResourceRequirements): ResourceRequirements {
  const [requests, limits] = SIDES.map((side) => {
    const { cpu, memory, ...others } = resources[side] ?? {};
    const kept = Object.entries(stored[side] ?? {}).filter(([name]) => name === "cpu" || name === "memory");
    return stored[side] && ({ ...others, ...Object.fromEntries(kept) } satisfies ResourceList);
  });
  return { requests, limits };
}

function podLevelResize(resources: Field<ResourceRequirements | undefined>): void {
  const { value, stored } = resources;
  if (!value) return resources.forbidden("pod-level resources cannot be removed");
  nothingRemoved(resources, "pod-level resource");
  if (stored && !sameValue(withStoredCompute(value, stored), stored)) {
    resources.renamed().forbidden("only cpu and memory resources are mutable at pod-level");
  }
}
