import { expect, test } from "vitest";
import { printValue } from "../../src/cel/convert.js";
import { createEnvironment, newRequest } from "../../src/cel/environment.js";
import { COST_LIMIT, HOT_REQUESTS } from "../../src/cel/runtime/program.js";
import { DYN } from "../../src/cel/types.js";
import { releaseOf } from "../../src/releases/release.js";

test("programs that share parts give the values and costs of a lone evaluation, before and after they are hot", () => {
  const environment = createEnvironment({ release: releaseOf(34), stored: true }).extend({
    variables: { object: DYN },
    shared: ["object"],
  });
  const programs = [
    "object.items.all(item, item < object.limit)",
    "object.items.all(item, item < object.limit) || object.name.startsWith('a')",
    "has(object.rare) && object.rare.size() > object.items.size()",
  ].flatMap((source) => environment.compile(source).program ?? []);
  expect(programs).toHaveLength(3);

  for (let i = 0; i < 2 * HOT_REQUESTS; i++) {
    const object = { items: [i % 3, i % 5], limit: i % 7, name: i % 2 ? "a" : 1, ...(i % 11 === 0 && { rare: "abc" }) };
    const request = newRequest();
    for (const program of programs) {
      const [shared, lone] = [program.evaluate({ object }, COST_LIMIT, request), program.trace({ object }, () => {})];
      expect([printValue(shared.value), shared.cost]).toEqual([printValue(lone.value), lone.cost]);
    }
  }
});
