// `requests` and `limits`, of a container, a Pod or a RuntimeClass's overhead.
import type { ResourceRequirements } from "../../api/generated/built-in.js";
import { getKey } from "../../api/json.js";
import { compareQuantities, parseQuantity, type Quantity, roundUpQuantity } from "../../api/quantity.js";
import type { Field } from "../toolkit/field.js";
import { amountOf, isFractional, type ResourceList } from "./resource-list.js";
import { canOvercommit, containerResourceNameErrors, isHugePages, resourceAmount } from "./resource-names.js";

/** Past this power of ten an amount is no number of bytes that a machine has. */
const LARGEST_SCALE = 30;

export interface RequirementOptions {
  /** The stored object has huge pages that are no multiple of their size. */
  readonly anyHugePages?: boolean;
  /** By default, the names that a container may use. */
  readonly nameRule?: (name: Field<string>) => void;
}

export function resourceRequirements(resources: Field<ResourceRequirements>, options: RequirementOptions = {}): void {
  const limits = resources.at("limits");
  const requests = resources.at("requests");
  amounts(limits, options);
  amounts(requests, options);
  requests.entries((request, name) => {
    const limit = getKey(limits.value, name);
    if (limit === undefined) {
      const detail = "Limit must be set for non overcommitable resources";
      if (!canOvercommit(name)) request.shownAs(limits).missing(detail);
    } else if (limit !== request.value) {
      const order = compareQuantities(amountOf(request.value), amountOf(limit));
      const bound = canOvercommit(name) ? "less than or equal" : "equal";
      if (canOvercommit(name) ? order > 0 : order !== 0) {
        request.renamed().invalid(`must be ${bound} to ${name} limit of ${limit}`);
      }
    }
  });
  hugePagesCompany(resources, { ...limits.value, ...requests.value });
}

/** Kubernetes oddity: it is checked as a container's limits are, and its errors say so. */
export function overhead(list: Field<ResourceList>, options: RequirementOptions = {}): void {
  amounts(list.shownAs(list, "limits"), options);
  hugePagesCompany(list, list.value);
}

function amounts(list: Field<ResourceList | undefined>, { anyHugePages, nameRule }: RequirementOptions): void {
  list.entries((amount, name) => {
    if (nameRule) nameRule(amount.holding(name));
    else amount.holding(name).matches(containerResourceNameErrors);
    resourceAmount(amount, name);
    if (!anyHugePages && isPartOfHugePage(name, amount.value)) {
      amount.invalid(`${amount.value} is not positive integer multiple of ${name}`);
    }
  });
}

function hugePagesCompany(holder: Field<unknown>, all: ResourceList): void {
  if (all.cpu === undefined && all.memory === undefined && Object.keys(all).some(isHugePages)) {
    holder.forbidden("HugePages require cpu or memory");
  }
}

export function isPartOfHugePage(name: string, amount: string): boolean {
  if (!isHugePages(name)) return false;
  const sizeText = name.slice("hugepages-".length);
  const size = parseQuantity(sizeText);
  if (typeof size === "string" || size.digits <= 0n || isFractional(sizeText)) return true;
  return wholeBytes(amountOf(amount)) % wholeBytes(size) !== 0n;
}

function wholeBytes(quantity: Quantity): bigint {
  const { digits, scale } = roundUpQuantity(quantity, 0);
  return digits * 10n ** BigInt(Math.min(scale, LARGEST_SCALE));
}
