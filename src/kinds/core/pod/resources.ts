import type { PodSpec, ResourceRequirements } from "../../../api/generated/built-in.js";
import { containersOf } from "../../../api/pod.js";
import { addQuantities, compareQuantities, formatQuantity, type Quantity } from "../../../api/quantity.js";
import type { Release } from "../../../releases/release.js";
import { amountOf, amountsOf, fillResources } from "../../shared/resource-list.js";

type Amounts = Map<string, Quantity>;

const COMPUTE = ["cpu", "memory"];
const isHugePages = (name: string): boolean => name.startsWith("hugepages-");
const isOfPod = (name: string): boolean => COMPUTE.includes(name) || isHugePages(name);

function combined(left: Amounts, right: Amounts, both: (a: Quantity, b: Quantity) => Quantity): Amounts {
  const result = new Map(left);
  for (const [name, amount] of right) {
    const other = left.get(name);
    result.set(name, other ? both(other, amount) : amount);
  }
  return result;
}

const larger = (a: Quantity, b: Quantity): Quantity => (compareQuantities(b, a) > 0 ? b : a);

/** The most that a Pod's containers need at one time: init containers run alone, but for the sidecars before them. */
export function containerTotals(spec: PodSpec, side: "requests" | "limits"): Amounts {
  let running: Amounts = new Map();
  let sidecars: Amounts = new Map();
  let starting: Amounts = new Map();
  for (const { resources } of spec.containers ?? []) {
    running = combined(running, amountsOf(resources[side]), addQuantities);
  }
  for (const { resources, restartPolicy } of spec.initContainers ?? []) {
    const own = amountsOf(resources[side]);
    if (restartPolicy === "Always") {
      running = combined(running, own, addQuantities);
      sidecars = combined(sidecars, own, addQuantities);
    }
    starting = combined(
      starting,
      restartPolicy === "Always" ? sidecars : combined(own, sidecars, addQuantities),
      larger,
    );
  }
  return combined(running, starting, larger);
}

function totalsOf(
  spec: PodSpec,
  side: "requests" | "limits",
  wanted: (name: string) => boolean,
): Record<string, string> {
  const totals = [...containerTotals(spec, side)].filter(([name]) => wanted(name));
  return Object.fromEntries(totals.map(([name, sum]) => [name, formatQuantity(sum)]));
}

/** A Pod's own resources are completed from those of its containers, and then from its limits. */
export function defaultPodLevelResources(spec: PodSpec, resources: ResourceRequirements): void {
  if (resources.limits || resources.requests) {
    const unrequested = (name: string) => isHugePages(name) && resources.requests?.[name] === undefined;
    fillResources(resources, "limits", totalsOf(spec, "limits", unrequested));
  }
  if (resources.limits) fillRequests(spec, resources);
}

function fillRequests(spec: PodSpec, resources: ResourceRequirements): void {
  const limits = Object.entries(resources.limits ?? {}).filter(([name]) => isOfPod(name));
  fillResources(
    resources,
    "requests",
    totalsOf(spec, "requests", (name) => COMPUTE.includes(name)),
  );
  fillResources(resources, "requests", Object.fromEntries(limits));
}

/** The later way, after mutation: requests need no limit, and a Pod gets each limit that all its containers have. */
export function completePodLevelResources(spec: PodSpec, resources: ResourceRequirements): void {
  if (!resources.limits && !resources.requests) return;
  defaultPodLevelResources(spec, resources);
  fillRequests(spec, resources);
  const totals = containerTotals(spec, "limits");
  for (const [name, request] of amountsOf(resources.requests)) {
    const total = totals.get(name);
    if (!total || !isOfPod(name) || !containersOf(spec).every((each) => each.resources.limits?.[name])) continue;
    fillResources(resources, "limits", { [name]: formatQuantity(larger(total, request)) });
  }
}

export function qosClassOf(spec: PodSpec, release: Release): string {
  const all =
    spec.resources && release.has("PodLevelResources")
      ? [spec.resources]
      : [...(spec.containers ?? []), ...(spec.initContainers ?? [])].map((container) => container.resources);
  const named = (side: "requests" | "limits", name: string): string[] =>
    all.map((resources) => resources[side]?.[name] ?? "0").filter((text) => text !== "0" && text[0] !== "-");
  const amounts = COMPUTE.map((name) => ({ requests: named("requests", name), limits: named("limits", name) }));
  if (amounts.every(({ requests, limits }) => requests.length + limits.length === 0)) return "BestEffort";

  const sum = (texts: string[]): Quantity => texts.map(amountOf).reduce(addQuantities);
  const guaranteed =
    amounts.every(({ requests, limits }) => limits.length === all.length && requests.length > 0) &&
    amounts.every(({ requests, limits }) => compareQuantities(sum(requests), sum(limits)) === 0);
  return guaranteed ? "Guaranteed" : "Burstable";
}
