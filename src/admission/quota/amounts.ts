import { addQuantities, compareQuantities, formatQuantity, negateQuantity, type Quantity } from "../../api/quantity.js";
import { compareText } from "../../api/text.js";

/** By the names that a quota gives them, such as `requests.cpu`. */
export type Amounts = ReadonlyMap<string, Quantity>;

export const NOTHING: Amounts = new Map();

export const count = (value: number): Quantity => ({
  digits: BigInt(value),
  scale: 0,
  notation: "decimal",
  compact: true,
});

const amountIn = (amounts: Amounts, name: string): Quantity => amounts.get(name) ?? count(0);

/** `left`, and `right` so many times. */
export function plus(left: Amounts, right: Amounts, times: number = 1): Amounts {
  const sum = new Map(left);
  for (const [name, amount] of right) {
    sum.set(name, addQuantities(amountIn(left, name), { ...amount, digits: amount.digits * BigInt(times) }));
  }
  return sum;
}

/** What `left` has more of than `right`. */
export function excess(left: Amounts, right: Amounts): Amounts {
  const more = new Map<string, Quantity>();
  for (const [name, amount] of left) {
    const other = right.get(name);
    const difference = other ? addQuantities(amount, negateQuantity(other)) : amount;
    if (difference.digits > 0n) more.set(name, difference);
  }
  return more;
}

/** The names of which `requested` takes more than is left. */
export function exceeded(hard: Amounts, used: Amounts, requested: Amounts): string[] {
  return [...requested]
    .filter(([name, amount]) => {
      const limit = hard.get(name);
      return limit && amount.digits > 0n && compareQuantities(addQuantities(amountIn(used, name), amount), limit) > 0;
    })
    .map(([name]) => name)
    .sort(compareText);
}

export function listed(amounts: Amounts, names: readonly string[]): string {
  return names.map((name) => `${name}=${formatQuantity(amountIn(amounts, name))}`).join(",");
}
