import type { ServiceCIDR } from "../../api/generated/built-in.js";
import type { Strategy } from "../strategy.js";
import { parseRangeLeniently } from "../toolkit/addresses.js";
import type { Field } from "../toolkit/field.js";
import { canonicalRangeErrors } from "../toolkit/hosts.js";

export const serviceRangeStrategy: Strategy<ServiceCIDR> = {
  validate(object) {
    const ranges = object.at("spec").at("cidrs");
    const { value = [], stored } = ranges;
    if (!stored) return serviceRanges(ranges);
    const gainsFamily = stored.length === 1 && value.length === 2;
    if (!gainsFamily && value.length !== stored.length) ranges.immutable();
    else for (const i of stored.keys()) ranges.item(i).immutable();
    if (gainsFamily) serviceRanges(ranges);
  },
};

function serviceRanges(ranges: Field<string[] | undefined>): void {
  const [first = "", second, third] = ranges.required("at least one CIDR required").value ?? [];
  if (third !== undefined) return ranges.invalid("may only hold up to 2 values");
  ranges.each((range) => range.matches(canonicalRangeErrors));
  if (
    second !== undefined &&
    parseRangeLeniently(first) &&
    parseRangeLeniently(first)?.width === parseRangeLeniently(second)?.width
  ) {
    ranges.invalid("may specify no more than one IP for each IP family, i.e 192.168.0.0/24 and 2001:db8::/64");
  }
}
