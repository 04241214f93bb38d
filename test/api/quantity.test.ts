import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addQuantities,
  compareQuantities,
  formatQuantity,
  negateQuantity,
  parseQuantity,
  type Quantity,
} from "../../src/api/quantity.js";
import { seeded } from "../../tools/control-plane/seeded.js";

function quantity(text: string): Quantity {
  const parsed = parseQuantity(text);
  if (typeof parsed === "string") throw new Error(`${text}: ${parsed}`);
  return parsed;
}

const spellings = fc.stringMatching(/^[+-]?\d{1,6}(\.\d{0,12})?([numkMGT]|[KMGT]i|e-?\d)?$/);

test.for([
  ["0.5", "500m"],
  ["1000", "1k"],
  ["+1", "+1"],
  ["1.5Gi", "1536Mi"],
  ["1024Mi", "1Gi"],
  ["0.1n", "1n"],
  ["16Ei", "9223372036854775807"],
  ["1e-2000000000", "1e-9"],
] as const)("%s is stored as %s", ([written, stored]) => {
  expect(formatQuantity(quantity(written))).toBe(stored);
});

test("any text is a quantity that can be printed and compared, or an error", () => {
  const text = fc.oneof(fc.string(), fc.stringMatching(/^[-+.\d]{0,25}[eEinumkKMGTP]{0,2}[-+]?\d{0,21}$/));
  fc.assert(
    fc.property(text, (each) => {
      const parsed = parseQuantity(each);
      if (typeof parsed === "string") expect(parsed).toMatch(/quantit/);
      else
        expect(compareQuantities(addQuantities(parsed, quantity("1n")), parsed), formatQuantity(parsed)).not.toBe(-1);
    }),
    seeded(2000),
  );
});

test("printing keeps the amount, and subtracting undoes adding", () => {
  fc.assert(
    fc.property(spellings.map(quantity), spellings.map(quantity), (left, right) => {
      expect(compareQuantities(quantity(formatQuantity(left)), left)).toBe(0);
      expect(compareQuantities(addQuantities(addQuantities(left, right), negateQuantity(right)), left)).toBe(0);
    }),
    seeded(2000),
  );
});

test("the short way through a plain amount gives what the long way does", () => {
  for (const suffix of ["", "m", "k", "M", "G", "Ki", "Mi", "Gi"]) {
    for (let figures = 1; figures < 1000; figures += 7) {
      const [plain, signed] = [quantity(`${figures}${suffix}`), quantity(`+${figures}${suffix}`)];
      expect(plain).toEqual({ ...signed, spelling: signed.spelling?.slice(1) });
    }
  }
});
