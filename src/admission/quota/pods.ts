// How a quota sees a Pod.
import type { Container, Pod, PodSpec } from "../../api/generated/built-in.js";
import { compareQuantities, formatQuantity, type Quantity } from "../../api/quantity.js";
import { compareText } from "../../api/text.js";
import { containerTotals, qosClassOf } from "../../kinds/core/pod/resources.js";
import { amountOf, amountsOf, type ResourceList } from "../../kinds/shared/resource-list.js";
import { isExtendedResource } from "../../kinds/shared/resource-names.js";
import type { Release } from "../../releases/release.js";
import { type Amounts, count, plus } from "./amounts.js";

type Side = "requests" | "limits";

export const POD_LIMITS: RegExp =
  /^(pods|((requests|limits)\.)?(cpu|memory|ephemeral-storage)|(requests\.)?hugepages-.*|requests\.(?!.*(?<!deviceclass\.resource\.)kubernetes\.io\/).*\/.*)$/;

/** A quota on one of these wants it of every container. */
const COMPULSORY = /^(?:(requests|limits)\.)?(cpu|memory)$/;
const NATIVE = ["cpu", "memory", "ephemeral-storage"];

const isPodLevel = (name: string): boolean => name === "cpu" || name === "memory" || name.startsWith("hugepages-");

function podLevel({ resources }: PodSpec, side: Side, release: Release): Amounts {
  const own = release.has("PodLevelResources") ? amountsOf(resources?.[side]) : [];
  return new Map([...own].filter(([name]) => isPodLevel(name)));
}

/** While a container is being resized, it counts with the larger of what it wants and what it has. */
function asResized({ spec, status }: Pod): PodSpec {
  const statuses = [...(status.containerStatuses ?? []), ...(status.initContainerStatuses ?? [])];
  if (statuses.length === 0) return spec;
  function larger(wanted: ResourceList | undefined, had: ResourceList | undefined): ResourceList {
    const more = [...amountsOf(had)].filter(
      ([name, amount]) => compareQuantities(amount, amountOf(wanted?.[name] ?? "0")) > 0,
    );
    return { ...wanted, ...Object.fromEntries(more.map(([name, amount]) => [name, formatQuantity(amount)])) };
  }
  function resized(container: Container): Container {
    const { requests, limits } = container.resources;
    const had = statuses.find(({ name }) => name === container.name)?.resources;
    return {
      ...container,
      resources: { requests: larger(requests, had?.requests), limits: larger(limits, had?.limits) },
    };
  }
  return {
    ...spec,
    containers: spec.containers?.map(resized) ?? [],
    initContainers: spec.initContainers?.map(resized),
  };
}

function totals(spec: PodSpec, side: Side, release: Release): Amounts {
  const own = new Map([...containerTotals(spec, side), ...podLevel(spec, side, release)]);
  // The overhead raises a limit only where there is one.
  const overhead = [...amountsOf(spec.overhead)].filter(([name]) => side === "requests" || own.get(name)?.digits);
  return plus(own, new Map(overhead));
}

export function podUsage(pod: Pod, release: Release): Amounts {
  const usage = new Map<string, Quantity>();
  if (pod.status.phase === "Succeeded" || pod.status.phase === "Failed") return usage;
  const spec = release.has("InPlacePodVerticalScaling") ? asResized(pod) : pod.spec;
  for (const [name, amount] of totals(spec, "requests", release)) {
    const hasShortName = NATIVE.includes(name) || name.startsWith("hugepages-");
    if (hasShortName) usage.set(name, amount);
    const isDevice = name.startsWith("deviceclass.resource.kubernetes.io/") && release.has("DRAExtendedResource");
    if (hasShortName || isDevice || isExtendedResource(name)) usage.set(`requests.${name}`, amount);
  }
  for (const [name, amount] of totals(spec, "limits", release))
    if (NATIVE.includes(name)) usage.set(`limits.${name}`, amount);
  return usage.set("pods", count(1));
}

function reachesOtherNamespaces({ affinity }: PodSpec): boolean {
  return [affinity?.podAffinity, affinity?.podAntiAffinity]
    .flatMap((each) => [
      ...(each?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
      ...(each?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map(({ podAffinityTerm }) => podAffinityTerm),
    ])
    .some(({ namespaces, namespaceSelector }) => namespaces?.length || namespaceSelector);
}

export function podScopes({ spec }: Pod, release: Release): Map<string, string[]> {
  const scopes = new Map<string, string[]>([
    [spec.activeDeadlineSeconds === undefined ? "NotTerminating" : "Terminating", []],
    [qosClassOf(spec, release) === "BestEffort" ? "BestEffort" : "NotBestEffort", []],
  ]);
  if (spec.priorityClassName) scopes.set("PriorityClass", [spec.priorityClassName]);
  if (reachesOtherNamespaces(spec)) scopes.set("CrossNamespacePodAffinity", []);
  return scopes;
}

/** The server's words for what a Pod leaves unsaid that these limits need; undefined if nothing. */
export function unspecified({ spec }: Pod, limits: readonly string[], release: Release): string | undefined {
  if (podLevel(spec, "requests", release).size + podLevel(spec, "limits", release).size > 0) return undefined;
  const containers = [...(spec.containers ?? []), ...(spec.initContainers ?? [])];
  const gaps = limits.flatMap((limit) => {
    const [, side = "requests", name] = COMPULSORY.exec(limit) ?? [];
    const lacking = containers.filter(({ resources }) => name && resources[side as Side]?.[name] === undefined);
    const names = [...new Set(lacking.map((container) => container.name))].sort(compareText);
    return names.length > 0 ? [`${limit} for: ${names.join(",")}`] : [];
  });
  return gaps.length > 0 ? `must specify ${gaps.join("; ")}` : undefined;
}
