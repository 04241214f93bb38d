// The names of compute, storage and counted resources, and what amounts they may have.
import { qualifiedNameErrors } from "../../api/names.js";
import type { Field } from "../toolkit/field.js";
import { nonNegativeQuantity } from "../toolkit/numbers.js";
import { isFractional } from "./resource-list.js";

const CONTAINER_RESOURCES = ["cpu", "memory", "ephemeral-storage"];

const COUNTED_RESOURCES: readonly string[] = [
  "pods",
  "resourcequotas",
  "services",
  "replicationcontrollers",
  "secrets",
  "configmaps",
  "persistentvolumeclaims",
  "services.nodeports",
  "services.loadbalancers",
];

const STANDARD = new Set([
  ...CONTAINER_RESOURCES.flatMap((name) => [name, `requests.${name}`, `limits.${name}`]),
  ...COUNTED_RESOURCES,
  "storage",
  "requests.storage",
]);

export function isHugePages(name: string): boolean {
  return name.startsWith("hugepages-");
}

export function isStandardResource(name: string): boolean {
  return STANDARD.has(name) || isHugePages(name) || name.startsWith("requests.hugepages-");
}

function isNativeResource(name: string): boolean {
  return !name.includes("/") || name.includes("kubernetes.io/");
}

/** Such as `nvidia.com/gpu`. A quota must be able to name it, with `requests.` before it. */
export function isExtendedResource(name: string): boolean {
  return (
    !isNativeResource(name) && !name.startsWith("requests.") && qualifiedNameErrors(`requests.${name}`).length === 0
  );
}

/** Whether a request may be less than the limit. */
export function canOvercommit(name: string): boolean {
  return isNativeResource(name) && !isHugePages(name);
}

export function resourceNameErrors(name: string): string[] {
  if (STANDARD.has(name)) return [];
  const complaints = qualifiedNameErrors(name);
  if (complaints.length > 0 || name.includes("/") || isStandardResource(name)) return complaints;
  return ["must be a standard resource type or fully qualified"];
}

export function containerResourceNameErrors(name: string): string[] {
  if (CONTAINER_RESOURCES.includes(name)) return [];
  const complaints = resourceNameErrors(name);
  if (!name.includes("/") && !isHugePages(name)) complaints.push("must be a standard resource for containers");
  if (!isNativeResource(name) && !isExtendedResource(name)) {
    complaints.push("doesn't follow extended resource name standard");
  }
  return complaints;
}

export function resourceAmount(amount: Field<string>, name: string): void {
  nonNegativeQuantity(amount);
  if ((COUNTED_RESOURCES.includes(name) || isExtendedResource(name)) && isFractional(amount.value)) {
    amount.invalid("must be an integer");
  }
}
