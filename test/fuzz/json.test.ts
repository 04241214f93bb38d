// kadmit cuts JSON into items itself, and reads long numbers itself. JSON.parse is the reference.
import fc from "fast-check";
import { expect, test } from "vitest";
import { isObject, type Json, stringifyJson } from "../../src/api/json.js";
import { locate } from "../../src/manifest/source.js";
import { streamEntries } from "../../src/manifest/stream.js";
import { damagedText } from "../../tools/fuzz/damage.js";
import { fuzz, LONG } from "../../tools/fuzz/fuzz.js";

const thing = (v: Json) => ({ apiVersion: "v1", kind: "Thing", metadata: { name: "a" }, v });
const ITEMS = [thing([1, -2.5, 1e21, null, true]), thing({ items: [{ kind: "List" }], 'a"\\': "}]\n\u2028é" })];
const SAMPLES = [
  ...ITEMS,
  { apiVersion: "v1", kind: "List", items: ITEMS },
  { apiVersion: "v1", items: ITEMS, kind: "List", metadata: {} },
].flatMap((value) => [JSON.stringify(value), JSON.stringify(value, null, 1)]);
const TOKENS = [...'{}[],:"\\ \n\r\t0-.e', "\\u0041", '"a":1,', '"items":[],', "{},", "null", "---\n", "1e400"];

const isWhole = (value: unknown) =>
  isObject(value) && value.apiVersion === "v1" && value.kind === "Thing" && !("items" in value);

/** Undefined unless the text is JSON, and plainly one object or a List of some. */
function reference(text: string): unknown[] | undefined {
  let value: { kind?: unknown; items?: unknown };
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  // Too large a number is refused, as are deep nesting and a second `items`.
  if (text.split('"items"').length > 3) return undefined;
  if (/\d{300}|\de\+?\d{3}|[[{]{150}/i.test(text)) return undefined;
  if (isWhole(value)) return [value];
  return value?.kind === "List" && Array.isArray(value.items) && value.items.every(isWhole) ? value.items : undefined;
}

test("damaged JSON gives what JSON.parse gives, or faults with a line, wherever the chunks end", LONG, () =>
  fuzz(fc.tuple(damagedText(SAMPLES, TOKENS), fc.integer({ min: 1, max: 300 })), 500, ([text, size]) => {
    const entries = [...streamEntries(text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [], { file: "a.json" })];
    for (const entry of entries) {
      const source = entry.manifest ? locate(entry.manifest, ["v", 0]) : entry.error.source;
      expect(source?.line).toBeGreaterThanOrEqual(1);
    }
    const expected = reference(text);
    if (!expected || entries.some((entry) => !entry.manifest && /metadata|nested/.test(entry.error.message))) return;
    const ours = entries.map((entry) => (entry.manifest ? JSON.parse(stringifyJson(entry.manifest)) : entry));
    expect(ours).toEqual(JSON.parse(JSON.stringify(expected)));
  }),
);

test("JSON that is no YAML still has a line", () => {
  const [entry] = streamEntries([`\n${SAMPLES[0]?.replace(":", "\n:")}`], { file: "a.json" });
  expect(locate(entry?.manifest as object, ["v"])).toMatchObject({ file: "a.json", line: 2 });
});
