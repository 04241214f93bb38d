import fc from "fast-check";
import { expect, test } from "vitest";
import { changesBetween } from "../../src/api/changes.js";
import { cloneJson, equalJson, type Json, mergePatch, stringifyJson } from "../../src/api/json.js";
import { seeded } from "../../tools/control-plane/seeded.js";

test("an int64 is written exactly, in the layout of JSON.stringify", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom(0, 2), (value, indent) => {
      const wanted = JSON.stringify([12345, value], undefined, indent).replace("12345", "9007199254740993");
      expect(stringifyJson([9007199254740993n, value], indent)).toBe(wanted);
    }),
    seeded(300),
  );
});

test("`__proto__` is an ordinary key", () => {
  const text = '{"__proto__":{"a":1}}';
  const value: Json = JSON.parse(text);
  expect(stringifyJson(cloneJson(value))).toBe(text);
  expect(stringifyJson(mergePatch({}, value))).toBe(text);
  expect(equalJson(value, {})).toBe(false);
});

test("an item put into a list is one change", () => {
  const before = { labels: {}, containers: [{ name: "app", image: "a" }] };
  const after = { labels: { "a.io/b": "c" }, containers: [{ name: "proxy" }, { name: "app", image: "b" }] };
  expect(changesBetween(before, after)).toEqual([
    { path: "labels[a.io/b]", after: "c" },
    { path: "containers[0]", after: { name: "proxy" } },
    { path: "containers[1].image", before: "a", after: "b" },
  ]);
});
