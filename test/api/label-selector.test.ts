import fc from "fast-check";
import { expect, test } from "vitest";
import { matchesSelector } from "../../src/api/label-selector.js";
import { inspect } from "../../src/kinds/toolkit/field.js";
import { labelSelector } from "../../src/kinds/toolkit/labels.js";
import { NEWEST_VERIFIED } from "../../src/releases/release.js";
import { seeded } from "../../tools/control-plane/seeded.js";

const keys = fc.oneof(fc.constantFrom("app", "tier", "__proto__", "constructor"), fc.string({ unit: "binary" }));
const values = fc.oneof(fc.constantFrom("a", "b", ""), fc.string());
const labelSets = fc.array(fc.tuple(keys, values)).map((entries) => Object.fromEntries(entries));

test("labels select themselves, and an operator is the opposite of its negation", () => {
  fc.assert(
    fc.property(labelSets, keys, fc.array(values), (labels, key, listed) => {
      const meets = (operator: string): boolean =>
        matchesSelector({ matchExpressions: [{ key, operator, values: listed }] }, labels);
      expect(matchesSelector({ matchLabels: labels }, labels)).toBe(true);
      expect(meets("Exists")).toBe(Object.hasOwn(labels, key));
      expect(meets("DoesNotExist")).toBe(!meets("Exists"));
      expect(meets("NotIn")).toBe(!meets("In"));
    }),
    seeded(1000),
  );
});

test("an unknown operator is an error, and selects nothing", () => {
  fc.assert(
    fc.property(labelSets, keys, fc.string(), (labels, key, suffix) => {
      const selector = { matchLabels: labels, matchExpressions: [{ key, operator: `in${suffix}` }] };
      const errors = inspect(selector, undefined, NEWEST_VERIFIED, labelSelector);
      expect(errors.map(({ path }) => path.at(-1))).toContain("operator");
      expect(matchesSelector(selector, labels)).toBe(false);
    }),
    seeded(500),
  );
});
