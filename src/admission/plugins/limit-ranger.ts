import { aggregate } from "../../api/field-error.js";
import type { LimitRange, LimitRangeItem, PersistentVolumeClaim, Pod } from "../../api/generated/built-in.js";
import { getKey } from "../../api/json.js";
import {
  compareQuantities,
  formatQuantity,
  type Quantity,
  quantityAsNumber,
  roundUpQuantity,
} from "../../api/quantity.js";
import { containerTotals } from "../../kinds/core/pod/resources.js";
import { amountsOf, fillResources, type ResourceList } from "../../kinds/shared/resource-list.js";
import type { Release } from "../../releases/release.js";
import type { Plugin, Review } from "../plugin.js";
import { objectOf, refuse } from "./request.js";

interface Usage {
  readonly requests: Map<string, Quantity>;
  readonly limits: Map<string, Quantity>;
}

const rangesFor = (review: Review): readonly LimitRange[] => review.cluster.list("LimitRange", review.namespace);

/** A namespace's LimitRanges give containers their default resources, and bound those of Pods and claims. */
export const limitRanger: Plugin = {
  name: "LimitRanger",
  reads: [{ groupKind: "LimitRange", for: ["Pod", "PersistentVolumeClaim"] }],
  mutate(review) {
    const pod = limitedPod(review);
    if (pod) for (const range of rangesFor(review)) fillDefaults(pod, range.spec.limits ?? []);
    return undefined;
  },
  validate(review) {
    const pod = limitedPod(review);
    const claim = objectOf<PersistentVolumeClaim>(review, "PersistentVolumeClaim", "CREATE", "UPDATE");
    if ((!pod && !claim) || review.oldObject?.metadata.deletionTimestamp) return undefined;
    const { release } = review.cluster;
    for (const range of rangesFor(review)) {
      const faults = (range.spec.limits ?? []).flatMap((item) =>
        pod ? podFaults(pod, item, release) : claim ? claimFaults(claim, item) : [],
      );
      if (faults.length > 0) return refuse(review, aggregate(faults));
    }
    return undefined;
  },
};

/** A Pod's resources are set when it is created, and change only through `resize`. */
function limitedPod(review: Review): Pod | undefined {
  const resized = review.subresource === "resize" && review.kind.groupKind === "Pod";
  return resized ? (review.object as Pod) : objectOf<Pod>(review, "Pod", "CREATE");
}

function fillDefaults({ metadata, spec }: Pod, items: LimitRangeItem[]): void {
  const merged = (field: "default" | "defaultRequest"): ResourceList =>
    Object.fromEntries(items.flatMap((item) => (item.type === "Container" ? Object.entries(item[field] ?? {}) : [])));
  const [requests, limits] = [merged("defaultRequest"), merged("default")];
  const done: string[] = [];
  for (const [containers, role] of [
    [spec.containers, "container"],
    [spec.initContainers, "init container"],
  ] as const) {
    for (const { name, resources } of containers ?? []) {
      const requested = fillResources(resources, "requests", requests).sort();
      const limited = fillResources(resources, "limits", limits).sort();
      if (requested.length > 0) done.push(`${requested.join(", ")} request for ${role} ${name}`);
      if (limited.length > 0) done.push(`${limited.join(", ")} limit for ${role} ${name}`);
    }
  }
  if (done.length > 0)
    (metadata.annotations ??= {})["kubernetes.io/limit-ranger"] = `LimitRanger plugin set: ${done.join("; ")}`;
}

function podFaults({ spec }: Pod, item: LimitRangeItem, release: Release): string[] {
  if (item.type === "Container") {
    return [...(spec.containers ?? []), ...(spec.initContainers ?? [])].flatMap(({ resources }) =>
      faultsOf({ requests: amountsOf(resources.requests), limits: amountsOf(resources.limits) }, item),
    );
  }
  if (item.type !== "Pod") return [];
  function total(side: keyof Usage): Map<string, Quantity> {
    const totals = containerTotals(spec, side);
    // Older releases add up only what every container states, in decimal, and then look at the init containers.
    for (const [name, sum] of !release.has("limit-range-sums-like-scheduler") ? totals : []) {
      totals.set(name, { ...roundUpQuantity(sum, name === "cpu" ? -3 : 0), notation: "decimal", spelling: undefined });
      if (spec.containers?.every(({ resources }) => getKey(resources[side], name) !== undefined)) continue;
      const ofInit = containerTotals({ ...spec, containers: [] }, side).get(name);
      if (ofInit) totals.set(name, ofInit);
      else totals.delete(name);
    }
    const own = release.has("PodLevelResources") ? amountsOf(spec.resources?.[side]) : [];
    for (const [name, amount] of own) if (name === "cpu" || name === "memory") totals.set(name, amount);
    return totals;
  }
  return faultsOf({ requests: total("requests"), limits: total("limits") }, item);
}

/** A claim has only a request, which must meet the maximum as well as the minimum. */
function claimFaults({ spec }: PersistentVolumeClaim, item: LimitRangeItem): string[] {
  if (item.type !== "PersistentVolumeClaim") return [];
  const requests = amountsOf(spec.resources.requests);
  return [
    ...each(item.min, (name, min) => boundFault("minimum", name, min, item.type, [["request", requests.get(name)]])),
    ...each(item.max, (name, max) => boundFault("maximum", name, max, item.type, [["request", requests.get(name)]])),
  ];
}

function each(
  bounds: ResourceList | undefined,
  fault: (name: string, bound: Quantity) => string | undefined,
): string[] {
  return [...amountsOf(bounds)].flatMap(([name, bound]) => fault(name, bound) ?? []);
}

function faultsOf({ requests, limits }: Usage, { type, min, max, maxLimitRequestRatio }: LimitRangeItem): string[] {
  const sides = (name: string): Side[] => [
    ["request", requests.get(name)],
    ["limit", limits.get(name)],
  ];
  return [
    ...each(min, (name, bound) => boundFault("minimum", name, bound, type, sides(name))),
    ...each(max, (name, bound) => boundFault("maximum", name, bound, type, sides(name).reverse())),
    ...each(maxLimitRequestRatio, (name, bound) => {
      const fault = ratioFault(requests.get(name), limits.get(name), bound);
      return fault && `${name} max limit to request ratio per ${type} is ${formatQuantity(bound)}, but ${fault}`;
    }),
  ];
}

type Side = readonly [noun: "request" | "limit", amount: Quantity | undefined];

/** The first of `sides` must be there, and none may pass the bound. */
function boundFault(
  edge: "minimum" | "maximum",
  name: string,
  bound: Quantity,
  type: string,
  sides: Side[],
): string | undefined {
  const rule = `${edge} ${name} usage per ${type} is ${formatQuantity(bound)}`;
  const beyond = edge === "minimum" ? -1 : 1;
  for (const [i, [noun, amount]] of sides.entries()) {
    if (!amount && i === 0) return `${rule}.  No ${noun} is specified`;
    if (amount && compareQuantities(amount, bound) === beyond)
      return `${rule}, but ${noun} is ${formatQuantity(amount)}`;
  }
  return undefined;
}

function ratioFault(request: Quantity | undefined, limit: Quantity | undefined, bound: Quantity): string | undefined {
  if (!request?.digits) return "no request is specified or request is 0";
  if (!limit?.digits) return "no limit is specified or limit is 0";
  const milliunits = (amount: Quantity): number => quantityAsNumber({ ...amount, scale: amount.scale + 3 });
  const ratio = milliunits(limit) / milliunits(request);
  return ratio * 1000 > milliunits(bound) ? `provided ratio is ${ratio.toFixed(6)}` : undefined;
}
