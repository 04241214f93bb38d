import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cloneJson, isObject, type Json, type JsonObject, valueAt } from "../../src/api/json.js";
import { applyJsonPatch, type PatchOperation, type PatchResult } from "../../src/schema/json-patch.js";
import { seeded } from "../../tools/control-plane/seeded.js";

const DOCUMENT = { map: { a: 1 }, list: ["x", "y"], empty: {}, nothing: null };

function patched(...patch: PatchOperation[]): PatchResult {
  return applyJsonPatch(DOCUMENT, patch);
}

describe("where the server's JSON Patch departs from RFC 6902", () => {
  it.each<[string, PatchOperation, JsonObject]>([
    ["replace adds a missing key", { op: "replace", path: "/map/b", value: 2 }, { map: { a: 1, b: 2 } }],
    ["copy of a missing key writes null", { op: "copy", from: "/map/z", path: "/map/b" }, { map: { a: 1, b: null } }],
    ["add with no value writes null", { op: "add", path: "/map/a" }, { map: { a: null } }],
    ["add at -1 appends", { op: "add", path: "/list/-1", value: "z" }, { list: ["x", "y", "z"] }],
    ["replace at -1 changes the last item", { op: "replace", path: "/list/-1", value: "z" }, { list: ["x", "z"] }],
    ["remove at -2 counts from the end", { op: "remove", path: "/list/-2" }, { list: ["y"] }],
    ["an index may have a sign and zeros", { op: "remove", path: "/list/+01" }, { list: ["x"] }],
    ["text before the first slash is passed over", { op: "remove", path: "spec/map/a" }, { map: {} }],
    ["a scalar does not replace the document", { op: "replace", path: "", value: 1 }, {}],
    ["null equals an empty map", { op: "test", path: "/empty", value: null }, {}],
  ])("%s", (_, operation, changed) => {
    expect(patched(operation)).toEqual({ outcome: "patched", document: { ...DOCUMENT, ...changed } });
  });

  it.each(["/nothing", "/absent"])("null does not equal %s", (path) => {
    expect(patched({ op: "test", path, value: null })).toEqual({ outcome: "test-failed" });
  });

  it.each<[PatchOperation, string]>([
    [{ op: "constructor", path: "/a" }, "Unexpected kind: constructor"],
    [{ op: "add", path: "", value: {} }, 'add operation does not apply: doc is missing path: "": missing value'],
    [
      { op: "test", path: "/nothing/a", value: 1 },
      "test operation does not apply: is missing path: /nothing/a: missing value",
    ],
    [
      { op: "add", path: "/list/-4", value: 1 },
      "error in add for path: '/list/-4': Unable to access invalid index: -4: invalid index referenced",
    ],
    [
      { op: "move", from: "/list/2", path: "/a" },
      "error in move for path: '2': Unable to access invalid index: 2: invalid index referenced",
    ],
    [
      { op: "remove", path: "/list/9223372036854775808" },
      `error in remove for path: '/list/9223372036854775808': strconv.Atoi: parsing "9223372036854775808": value out of range`,
    ],
    [
      { op: "remove", path: "/map/toString" },
      "error in remove for path: '/map/toString': Unable to remove nonexistent key: toString: missing value",
    ],
  ])("refuses %j", (operation, message) => {
    expect(patched(operation)).toEqual({ outcome: "error", message });
  });

  it.each<PatchOperation[]>([
    [{ op: "test", path: "/absent" }],
    [{ op: "replace", path: "" }],
    [{ op: "test", path: "/list", value: [null, "y"] }],
    [
      { op: "add", path: "/new", value: null },
      { op: "add", path: "/new/a", value: 1 },
    ],
  ])("foresees the crash on %j", (...patch) => {
    expect(patched(...patch).outcome).toBe("crash");
  });

  it("stops a patch that doubles the document again and again", () => {
    const doubling = Array.from({ length: 60 }, (_, i) => ({ op: "copy", from: "/map", path: `/map/${i}` }));
    expect(patched(...doubling)).toMatchObject({ message: expect.stringContaining("exceeding the limit 3145728") });
  });
});

type Steps = (string | number)[];

function placesIn(value: Json | undefined, steps: Steps = []): Steps[] {
  const entries = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return entries.flatMap(([step, item]) => [[...steps, step], ...placesIn(item, [...steps, step])]);
}

function pointer(steps: Steps): string {
  return steps.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

describe("any document", () => {
  const key = fc.constantFrom("a", "b", "", "-", "0", "a/b", "~1", "__proto__", "constructor");
  const mapOf = (item: fc.Arbitrary<Json>, minLength = 0) =>
    fc
      .array(fc.tuple(key, item), { minLength, maxLength: 4 })
      .map((entries): JsonObject => Object.fromEntries(entries));
  const { value } = fc.letrec<{ value: Json }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.boolean(), fc.nat(3), key),
      fc.array(tie("value"), { maxLength: 3 }),
      mapOf(tie("value")),
    ),
  }));
  const spot = mapOf(value, 1).chain((document) =>
    fc
      .constantFrom(...placesIn(document))
      .map((steps) => ({ document, steps, path: pointer(steps), old: valueAt(document, ...steps) })),
  );
  const documentOf = (result: PatchResult) => (result.outcome === "patched" ? result.document : result.outcome);

  it("holds what replace wrote, and is restored by writing the old value back", () => {
    const property = fc.property(spot, value, ({ document, steps, path, old }, value) => {
      const write = { op: "replace", path, value };
      expect(valueAt(documentOf(applyJsonPatch(document, [write])), ...steps)).toEqual(value);
      expect(documentOf(applyJsonPatch(document, [write, { op: "replace", path, value: old }]))).toEqual(document);
    });
    fc.assert(property, seeded(300));
  });

  it("is restored by adding what was removed, and by moving a value away and back", () => {
    const property = fc.property(spot, ({ document, path, old }) => {
      const readded = [
        { op: "remove", path },
        { op: "add", path, value: old },
      ];
      const returned = [
        { op: "move", from: path, path: "/away" },
        { op: "move", from: "/away", path },
      ];
      for (const patch of [readded, returned]) expect(documentOf(applyJsonPatch(document, patch))).toEqual(document);
    });
    fc.assert(property, seeded(300));
  });

  it("passes a test for its own value and for a copy of it, and for no other", () => {
    const property = fc.property(spot, ({ document, path, old = null }) => {
      const tests = [
        { op: "test", path, value: old },
        { op: "copy", from: path, path: "/twin" },
        { op: "test", path: "/twin", value: old },
      ];
      expect(applyJsonPatch(document, tests).outcome).toBe("patched");
      expect(applyJsonPatch(document, [{ op: "test", path, value: [old] }]).outcome).toBe("test-failed");
    });
    fc.assert(property, seeded(300));
  });

  it("is left as it was, and so is the patch, whatever the patch does", () => {
    const path = fc.array(key, { maxLength: 3 }).map(pointer);
    const op = fc.constantFrom("add", "add", "remove", "replace", "move", "copy", "test");
    const operation = fc.record({ op, path, from: path, value: fc.option(value) }, { noNullPrototype: true });
    const property = fc.property(mapOf(value), fc.array(operation, { maxLength: 5 }), (document, patch) => {
      const before = cloneJson({ document, patch });
      applyJsonPatch(document, patch);
      expect({ document, patch }).toEqual(before);
    });
    fc.assert(property, seeded(500));
  });
});
