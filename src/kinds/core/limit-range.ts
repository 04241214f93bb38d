import type { LimitRange, LimitRangeItem } from "../../api/generated/built-in.js";
import { qualifiedNameErrors } from "../../api/names.js";
import { compareQuantities, quantityAsNumber } from "../../api/quantity.js";
import { STAND_IN_UID } from "../../api/stand-ins.js";
import { amountOf, fillResources, roundResources } from "../shared/resource-list.js";
import { canOvercommit, containerResourceNameErrors, resourceNameErrors } from "../shared/resource-names.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";

export const limitRangeStrategy: Strategy<LimitRange> = {
  defaults({ spec }) {
    for (const item of spec.limits ?? []) {
      if (item.type === "Container") {
        fillResources(item, "default", item.max);
        fillResources(item, "defaultRequest", item.default);
        fillResources(item, "defaultRequest", item.min);
      }
      [item.max, item.min, item.default, item.defaultRequest, item.maxLimitRequestRatio].forEach(roundResources);
    }
  },
  // Kubernetes oddity: a LimitRange with no name gets a random one.
  prepare({ metadata }) {
    metadata.name ??= STAND_IN_UID;
  },
  validate(range) {
    const types = new Set<string>();
    range
      .at("spec")
      .at("limits")
      .each((item) => {
        item.at("type").matches(limitTypeErrors).unique(types);
        limitItem(item);
      });
  },
};

const BOUNDS = ["max", "min", "default", "defaultRequest", "maxLimitRequestRatio"] as const;
type Bound = (typeof BOUNDS)[number];

/** Each row: the bound that may not be the greater, the other, and the one at which the error stands. */
const ORDER: readonly (readonly [Bound, Bound, Bound])[] = [
  ["min", "max", "min"],
  ["min", "defaultRequest", "defaultRequest"],
  ["defaultRequest", "max", "defaultRequest"],
  ["defaultRequest", "default", "defaultRequest"],
  ["min", "default", "default"],
  ["default", "max", "default"],
];

function limitTypeErrors(type: string): string[] {
  const found = qualifiedNameErrors(type);
  const isKnown = type.includes("/") || ["Pod", "Container", "PersistentVolumeClaim"].includes(type);
  return found.length > 0 || isKnown ? found : ["must be a standard limit type or fully qualified"];
}

function limitItem(item: Field<LimitRangeItem>): void {
  const { type, min, max } = item.value;
  const nameFormat = type === "Pod" || type === "Container" ? containerResourceNameErrors : resourceNameErrors;
  const byResource = new Map<string, Partial<Record<Bound, Field<string>>>>();
  for (const bound of BOUNDS) {
    if (type === "Pod" && bound.startsWith("default"))
      item.at(bound).absent("may not be specified when `type` is 'Pod'");
    else {
      item.at(bound).entries((amount, name) => {
        amount.holding(name).matches(nameFormat);
        byResource.set(name, { ...byResource.get(name), [bound]: amount });
      });
    }
  }
  if (type === "PersistentVolumeClaim" && !min?.storage && !max?.storage) {
    item
      .shownAs(item, "limits")
      .missing("either minimum or maximum storage value is required, but neither was provided");
  }
  for (const [name, bounds] of byResource) orderedBounds(name, bounds);
}

function orderedBounds(name: string, bounds: Partial<Record<Bound, Field<string>>>): void {
  const compare = (left?: Field<string>, right?: Field<string>) =>
    left && right ? compareQuantities(amountOf(left.value), amountOf(right.value)) : 0;
  const said = (bound: Bound) => `${bound.replace("Request", " request")} value ${bounds[bound]?.value}`;
  for (const [lower, upper, blamed] of ORDER) {
    if (compare(bounds[lower], bounds[upper]) > 0)
      bounds[blamed]?.invalid(`${said(lower)} is greater than ${said(upper)}`);
  }
  const { min, max, defaultRequest, maxLimitRequestRatio: ratio } = bounds;
  if (!canOvercommit(name) && compare(bounds.default, defaultRequest) !== 0) {
    defaultRequest?.invalid(`${said("default")} must equal to defaultRequest value ${defaultRequest.value} in ${name}`);
  }
  if (!ratio) return;
  const thousandths = ({ value }: Field<string>) => Math.round(quantityAsNumber(amountOf(value)) * 1000);
  if (thousandths(ratio) < 1000) ratio.invalid(`ratio ${ratio.value} is less than 1`);
  const widest = min && max ? thousandths(max) / thousandths(min) : Infinity;
  if (thousandths(ratio) / 1000 > widest)
    ratio.invalid(`ratio ${ratio.value} is greater than max/min = ${widest.toFixed(6)}`);
}
