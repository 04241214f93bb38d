import { getKey, setKey } from "../../api/json.js";
import {
  compareQuantities,
  formatQuantity,
  parseQuantity,
  type Quantity,
  roundUpQuantity,
} from "../../api/quantity.js";

/** Amounts by resource name, as in `requests` and `limits`. */
export type ResourceList = Record<string, string>;

/** Only such a spelling can be finer than a milliunit. */
const MAYBE_TOO_FINE = /[nu.]|[eE]-/;

/** Reads a quantity that decoding has already accepted. */
export function amountOf(text: string): Quantity {
  const quantity = parseQuantity(text);
  if (typeof quantity === "string") throw new Error(`"${text}" was decoded as a quantity: ${quantity}`);
  return quantity;
}

export function amountsOf(list: ResourceList | undefined): Map<string, Quantity> {
  return new Map(Object.entries(list ?? {}).map(([name, text]) => [name, amountOf(text)]));
}

/** The default of every resource list: whole milliunits. */
export function roundResources(list: ResourceList | undefined): void {
  for (const name in list) {
    const text = list[name];
    if (text && MAYBE_TOO_FINE.test(text)) setKey(list, name, formatQuantity(roundUpQuantity(amountOf(text), -3)));
  }
}

/** Gives `holder[key]` each amount of `from` that it lacks, and returns their names. */
export function fillResources<Key extends string>(
  holder: Partial<Record<Key, ResourceList>>,
  key: Key,
  from: ResourceList | undefined,
): string[] {
  const filled: string[] = [];
  for (const [name, text] of Object.entries(from ?? {})) {
    if (getKey(holder[key], name) !== undefined) continue;
    const list: ResourceList = (holder[key] ??= {});
    setKey(list, name, text);
    filled.push(name);
  }
  return filled;
}

export function equalResources(left: ResourceList = {}, right: ResourceList = {}): boolean {
  const amounts = amountsOf(right);
  return (
    Object.keys(left).length === amounts.size &&
    [...amountsOf(left)].every(([name, amount]) => {
      const other = amounts.get(name);
      return other !== undefined && compareQuantities(amount, other) === 0;
    })
  );
}

export function isFractional(text: string | undefined): text is string {
  if (text === undefined || !/[mnu.]|[eE]-/.test(text)) return false;
  const amount = amountOf(text);
  return compareQuantities(amount, roundUpQuantity(amount, 0)) !== 0;
}

export function fractionalBytesWarning(path: string, text: string): string {
  return `${path}: fractional byte value "${text}" is invalid, must be an integer`;
}
