// How much of a shared device's capacity one claim may ask for.
import type { CapacityRequestPolicy, CapacityRequestPolicyRange } from "../../api/generated/built-in.js";
import {
  addQuantities,
  compareQuantities,
  formatQuantity,
  quantityAsNumber,
  roundUpQuantity,
} from "../../api/quantity.js";
import { amountOf } from "../shared/resource-list.js";
import type { Field } from "../toolkit/field.js";
import { membersSet } from "../toolkit/members.js";

const exceeds = (left: string, right: string): boolean => compareQuantities(amountOf(left), amountOf(right)) > 0;
const whole = (amount: string): number => quantityAsNumber(roundUpQuantity(amountOf(amount), 0));

export function requestPolicy(policy: Field<CapacityRequestPolicy>, capacity: string): void {
  const [way, other] = membersSet(policy, ["validValues", "validRange"]);
  if (other)
    return policy.forbidden(
      'exactly one policy can be specified, cannot specify "validValues" and "validRange" at the same time',
    );
  const { value: preset } = way
    ? policy.at("default").required(`required when ${way} is defined`)
    : { value: undefined };
  if (preset === undefined) return;
  policy.at("validValues").check(validValues, preset, capacity);
  policy.at("validRange").check(validRange, preset, capacity);
}

function validValues(list: Field<string[]>, preset: string, capacity: string): void {
  const seen = new Set<number>();
  list.maxItems(10).each((option, i) => {
    const { value } = option;
    if (exceeds(list.value[i - 1] ?? value, value)) option.invalid("values must be sorted in ascending order");
    if (exceeds(value, capacity)) option.invalid(`option is larger than capacity value: ${capacity}`);
    option.holding(whole(value)).unique(seen);
  });
  if (list.value.every((option) => exceeds(option, preset) || exceeds(preset, option))) {
    list.invalid("default value is not valid according to the requestPolicy", preset);
  }
}

function validRange(range: Field<CapacityRequestPolicyRange>, preset: string, capacity: string): void {
  const { min, max, step } = range.value;
  if (min == null) return range.at("min").missing("required when validRange is defined");
  if (exceeds(min, capacity)) range.at("min").invalid(`min is larger than capacity value: ${capacity}`);
  if (exceeds(min, preset)) range.at("min").invalid(`default is less than min: ${min}`, preset);
  range
    .at("max")
    .must((most) => !exceeds(min, most), `min is larger than max: ${max}`)
    .must((most) => !exceeds(most, capacity), `max is larger than capacity value: ${capacity}`)
    .must((most) => !exceeds(preset, most), `default is more than max: ${max}`);
  if (step === undefined) return;
  const second = formatQuantity(addQuantities(amountOf(min), amountOf(step)));
  if (exceeds(second, capacity))
    range.at("step").invalid(`one step ${second} is larger than capacity value: ${capacity}`);
  for (const amount of max === undefined ? [preset] : [preset, max]) {
    if ((whole(amount) - whole(min)) % whole(step) !== 0) {
      range.at("step").invalid(`value is not a multiple of a given step (${step}) from (${min})`, amount);
    }
  }
}
