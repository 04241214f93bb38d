import fc from "fast-check";
import type { Json } from "../../src/api/json.js";
import { SCALARS } from "./kubectl-cases.js";

const AWKWARD = [
  ..."-?:,[]{}#&*!|>'\"%@`\\ \t\n\r.0e_x\u0085\u00a0\u2028\ufeff\u001bé😀",
  "---",
  "...",
  "<<",
  ": ",
  " #",
];

/** Text that a careless writer would turn into something else. */
export const awkwardText: fc.Arbitrary<string> = fc.oneof(
  fc.constantFrom(...SCALARS.map(([written]) => written), ".inf", "__proto__", "constructor"),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 8 }),
  fc.string({ unit: "grapheme" }),
);

const int64 = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map((n) => (Number.isSafeInteger(Number(n)) ? Number(n) : n));
const double = fc
  .double({ noNaN: true, noDefaultInfinity: true })
  .filter((n) => !Number.isInteger(n) || Math.abs(n) > 1e19);

export const jsonValue: fc.Arbitrary<Json> = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.constant(null), fc.boolean(), fc.integer(), int64, double, awkwardText, awkwardText),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.array(fc.tuple(awkwardText, tie("value")), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
  ),
})).value;
