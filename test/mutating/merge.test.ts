import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cloneJson, type JsonObject } from "../../src/api/json.js";
import { releaseOf } from "../../src/releases/release.js";
import { applyConfiguration } from "../../src/schema/merge/apply-configuration.js";
import type { Schema } from "../../src/schema/schema.js";
import { seeded } from "../../tools/control-plane/seeded.js";

const TEXT: Schema = { type: "string" };
const struct = (fields: Record<string, Schema>): Schema => ({
  type: "object",
  properties: new Map(Object.entries(fields)),
});
const keyed = (...names: string[]): Schema => ({
  type: "array",
  listType: "map",
  listKeys: names.map((name) => ({ name })),
  items: struct({ name: TEXT, value: TEXT, note: TEXT }),
});
const SCHEMA = struct({
  set: { type: "array", listType: "set", items: TEXT },
  env: keyed("name"),
  pairs: keyed("value", "name"),
  labels: { type: "object", values: TEXT },
});

function merged(object: JsonObject, patch: JsonObject, minor = 34): JsonObject | string {
  return applyConfiguration(SCHEMA, object, patch, releaseOf(minor));
}

describe("the order of a merged list", () => {
  it.each([
    ["abc", "x", "abcx"],
    ["abc", "xb", "axbc"],
    ["abc", "bx", "abcx"],
    ["abc", "ca", "bca"],
    ["abcd", "xdyb", "acxdyb"],
    ["", "ba", "ba"],
    ["ab", "", "ab"],
  ])("%j with %j gives %j", (live, patch, expected) => {
    expect(merged({ set: [...live] }, { set: [...patch] })).toEqual({ set: [...expected] });
  });
});

describe("what differs between releases", () => {
  it("an item may omit one of its keys from 1.34", () => {
    const patch = { pairs: [{ name: "a" }] };
    expect(merged({}, patch, 33)).toContain(
      '.pairs: element 0: associative list with keys has an element that omits key field "value"',
    );
    expect(merged({}, patch, 34)).toEqual(patch);
    expect(merged({}, { pairs: [{ note: "a" }] }, 34)).toContain('omits all key fields ["value" "name"]');
  });

  it("an object may repeat a key from 1.35, and a patch for that key then replaces its items", () => {
    const object = {
      env: [
        { name: "A", value: "1" },
        { name: "A", note: "2" },
      ],
    };
    expect(merged(object, {}, 34)).toBe(
      'failed to convert original object to typed object: .env: duplicate entries for key [name="A"]',
    );
    expect(merged(object, { env: [{ name: "B" }] }, 35)).toEqual({ env: [...object.env, { name: "B" }] });
    expect(merged(object, { env: [{ name: "A", value: "3" }] }, 35)).toEqual({ env: [{ name: "A", value: "3" }] });
  });
});

it("lists every fault of a patch under its path", () => {
  expect(merged({}, { pairs: [{ name: "a", value: "b", note: true }], set: "x" })).toBe(
    [
      "failed to convert patch object to typed object: errors:",
      '  .pairs[name="a",value="b"].note: expected string, got &value.valueUnstructured{Value:true}',
      "  .set: expected list, got &{x}",
    ].join("\n"),
  );
});

describe("any object and patch", () => {
  const words = fc.shuffledSubarray(["a", "b", "c", "d", "__proto__", "constructor"]);
  const value = fc.constantFrom("1", "2");
  const objects = fc.tuple(words, words, words, value).map(([set, names, keys, value]) => ({
    set,
    env: names.map((name) => ({ name, value })),
    labels: Object.fromEntries(keys.map((key) => [key, value])),
  }));

  it("merge to one that has all of both, in the patch's order and otherwise the object's", () => {
    const property = fc.property(objects, objects, (object, patch) => {
      const { set, labels } = merged(object, patch) as typeof object;
      const unpatched = (word: string) => !patch.set.includes(word);
      expect(set.filter((word) => !unpatched(word))).toEqual(patch.set);
      expect(set.filter(unpatched)).toEqual(object.set.filter(unpatched));
      expect(Object.entries(labels)).toEqual(Object.entries({ ...object.labels, ...patch.labels }));
    });
    fc.assert(property, seeded(300));
  });

  it("merge a second time with no further effect, and are left as they were", () => {
    const property = fc.property(objects, objects, (object, patch) => {
      const before = cloneJson([object, patch]);
      const once = merged(object, patch) as JsonObject;
      expect(merged(once, patch)).toEqual(once);
      expect([object, patch]).toEqual(before);
    });
    fc.assert(property, seeded(300));
  });
});
