// Ports, percentages and quantities.
import { percentErrors, portNameErrors } from "../../api/names.js";
import type { Field } from "./field.js";

export function portNumber(port: Field<number>): void {
  port.between(1, 65535);
}

export function portNumberOrName(port: Field<number | string>): void {
  const { value } = port;
  if (typeof value === "number") portNumber(port.holding(value));
  else port.holding(value).matches(portNameErrors);
}

export function countOrPercent(amount: Field<number | string>): void {
  const { value } = amount;
  if (typeof value === "number") amount.holding(value).atLeast(0);
  else amount.holding(value).matches(percentErrors);
}

/** The number in a well-formed percentage. */
export function percentOf(amount: number | string | undefined): number | undefined {
  return typeof amount === "string" && /^[0-9]+%$/.test(amount) ? Number.parseInt(amount, 10) : undefined;
}

export function atMostAll(amount: Field<number | string>): void {
  if ((percentOf(amount.value) ?? 0) > 100) amount.invalid("must not be greater than 100%");
}

/** The sign of a quantity that decoding has accepted, which its spelling gives without any arithmetic. */
export function signOf(quantity: string): -1 | 0 | 1 {
  if (!/^[-+0.]*[1-9]/.test(quantity)) return 0;
  return quantity.startsWith("-") ? -1 : 1;
}

export function nonNegativeQuantity(quantity: Field<string>): void {
  if (signOf(quantity.value) < 0) quantity.invalid("must be greater than or equal to 0");
}

export function positiveQuantity(quantity: Field<string>): void {
  if (signOf(quantity.value) <= 0) quantity.invalid("must be greater than zero");
}
