import {
  addQuantities,
  compareQuantities,
  formatQuantity,
  negateQuantity,
  parseQuantity,
  type Quantity,
  quantityAsInt64,
  quantityAsNumber,
  quantityOfInteger,
} from "../../api/quantity.js";
import { order } from "../equality.js";
import * as worst from "../estimate/formulas.js";
import type { CelType } from "../types.js";
import { CelError, double, int, NO_SUCH_OVERLOAD, type Result } from "../values.js";
import { byName, scan, UNIT } from "./cost.js";
import type { Library } from "./library.js";
import { foreignValue, LibraryValue } from "./library-value.js";
import { BOOL, DOUBLE, func, INT, method, objectType, STRING } from "./overload.js";

const QUANTITY = objectType<QuantityValue>("kubernetes.Quantity");

class QuantityValue extends LibraryValue {
  constructor(
    readonly amount: Quantity,
    /** Kubernetes oddity: a sum or a difference is held by pointer, and `==` fails with one on its right. */
    readonly computed: boolean,
  ) {
    super();
  }

  get type(): CelType {
    return QUANTITY;
  }

  override get goType(): string {
    return this.computed ? "*cel.Quantity" : "cel.Quantity";
  }

  protected sameAs(other: QuantityValue): boolean | CelError {
    return other.computed ? NO_SUCH_OVERLOAD : compareQuantities(this.amount, other.amount) === 0;
  }

  override repacked(): CelError {
    return foreignValue("*resource.Quantity", formatQuantity(this.amount));
  }

  override print(): string {
    return `quantity("${formatQuantity(this.amount)}")`;
  }
}

function quantity(text: string): Result {
  const amount = parseQuantity(text);
  return typeof amount === "string" ? new CelError(amount) : new QuantityValue(amount, false);
}

function asInteger({ amount }: QuantityValue): Result {
  const whole = quantityAsInt64(amount);
  return whole === undefined ? new CelError("cannot convert value to integer") : int(whole);
}

const plus = ({ amount }: QuantityValue, other: Quantity): Result =>
  new QuantityValue(addQuantities(amount, other), true);
const compareTo = (left: QuantityValue, right: QuantityValue): number => compareQuantities(left.amount, right.amount);

export const quantities: Library = {
  name: "quantities",
  since: "cel-quantity-library",
  overloads: () => [
    func("quantity", [STRING], QUANTITY, byName(scan, worst.firstScan), quantity),
    func(
      "isQuantity",
      [STRING],
      BOOL,
      byName(scan, worst.firstScan),
      (text) => typeof parseQuantity(text) !== "string",
    ),
    func("sign", [QUANTITY], INT, UNIT, ({ amount }) => order(amount.digits, 0)),
    method(QUANTITY, "isGreaterThan", [QUANTITY], BOOL, UNIT, (left, right) => compareTo(left, right) > 0),
    method(QUANTITY, "isLessThan", [QUANTITY], BOOL, UNIT, (left, right) => compareTo(left, right) < 0),
    method(QUANTITY, "compareTo", [QUANTITY], INT, UNIT, compareTo),
    method(QUANTITY, "asApproximateFloat", [], DOUBLE, UNIT, ({ amount }) => double(quantityAsNumber(amount))),
    method(QUANTITY, "asInteger", [], INT, UNIT, asInteger),
    method(QUANTITY, "isInteger", [], BOOL, UNIT, ({ amount }) => quantityAsInt64(amount) !== undefined),
    method(QUANTITY, "add", [QUANTITY], QUANTITY, UNIT, (left, right) => plus(left, right.amount)),
    method(QUANTITY, "add", [INT], QUANTITY, UNIT, (left, right) => plus(left, quantityOfInteger(right))),
    method(QUANTITY, "sub", [QUANTITY], QUANTITY, UNIT, (left, right) => plus(left, negateQuantity(right.amount))),
    method(QUANTITY, "sub", [INT], QUANTITY, UNIT, (left, right) =>
      plus(left, negateQuantity(quantityOfInteger(right))),
    ),
  ],
};
