import fc from "fast-check";
import { expect, test } from "vitest";
import { equalJson, stringifyJson } from "../../src/api/json.js";
import type { Entry } from "../../src/manifest/entries.js";
import { readManifests } from "../../src/manifest/read.js";
import { locate, sourceOf } from "../../src/manifest/source.js";
import { streamEntries } from "../../src/manifest/stream.js";
import { toYaml } from "../../src/manifest/write.js";
import { seeded } from "../../tools/control-plane/seeded.js";
import { awkwardText, jsonValue } from "./arbitraries.js";
import { DOCUMENTS, HEADER, JSON_HEADER, NAMES } from "./kubectl-cases.js";

const file = "a.yaml";
const described = (entries: Iterable<Entry>) =>
  Array.from(entries, (entry) => (entry.manifest ? [stringifyJson(entry.manifest), sourceOf(entry.manifest)] : entry));

test("what is written as YAML or JSON reads back the same", () => {
  const property = fc.property(jsonValue, fc.constantFrom(toYaml, stringifyJson), (v, write) =>
    equalJson(readManifests(write({ ...NAMES, v })), [{ ...NAMES, v }]),
  );
  fc.assert(property, seeded(1500));
});

const SOUND = [
  ...DOCUMENTS.map(([, text]) => HEADER + text),
  `{"apiVersion": "v1", "items": [{${JSON_HEADER}}, {"v": [1e3, "\\\\"]}],\r\n"kind": "ThingList"}\n{${JSON_HEADER}}`,
  `kind: List\r\nitems:\r\n- ${HEADER.replaceAll("\n", "\r\n  ")}v: >\r\n    a\r\n---\r\n${HEADER}`,
];

/** Sound text with a few stretches replaced. */
const damaged = fc
  .tuple(fc.constantFrom(...SOUND), fc.array(fc.tuple(fc.nat(), fc.nat(6), awkwardText), { maxLength: 3 }))
  .map(([sound, edits]) =>
    edits.reduce((text, [n, cut, put]) => {
      const at = n % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + cut);
    }, sound),
  );

test("any text gives manifests and faults, each at a line that it has", () => {
  const property = fc.property(damaged, (text) => {
    for (const entry of streamEntries([text], { file })) {
      const source = entry.manifest ? locate(entry.manifest, ["v", 0], 1) : entry.error.source;
      expect(source?.line).toBeGreaterThanOrEqual(1);
      expect(source?.line).toBeLessThanOrEqual(text.split(/\r\n|[\r\n\u0085]/).length + 1);
    }
  });
  fc.assert(property, seeded(3000));
});

test("where the chunks end makes no difference", () => {
  const property = fc.property(damaged, fc.integer({ min: 1, max: 40 }), (text, size) => {
    const chunks = text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
    expect(described(streamEntries(chunks, { file }))).toEqual(described(streamEntries([text], { file })));
  });
  fc.assert(property, seeded(1000));
});

test("an offset in a string leads to that character", () => {
  const property = fc.property(
    awkwardText,
    awkwardText,
    fc.constantFrom(toYaml, stringifyJson),
    (before, after, write) => {
      const text = write({ ...NAMES, v: `${before}§${after}` });
      const { line = 0, column = 0 } = locate(readManifests(text)[0] as object, ["v"], before.length) ?? {};
      expect(text.split("\n")[line - 1]?.[column - 1]).toBe("§");
    },
  );
  fc.assert(property, seeded(1000));
});

const ONLY_NAMESPACES = { file, kinds: new Set(["Namespace"]) };
const namespacesIn = (entries: Iterable<Entry>) =>
  [...entries].filter(({ manifest }) => manifest?.kind === "Namespace");

test.for([
  "apiVersion: v1\nkind:\n  Namespace",
  'apiVersion: v1\nkind: "Name\\x73pace"',
  'apiVersion: v1\nkind: "Name\\\n  space"',
  "apiVersion: v1\nkind: !!binary TmFtZXNwYWNl",
  "apiVersion: v1\nkind: Pod\n<<: {kind: Namespace}",
  'apiVersion: v1\nnote: "\nkind: Pod\n"\n"kind": Namespace',
  '{apiVersion: v1, note: "\nkind: Pod\n a", kind: Namespace}',
  "apiVersion: v1\nkind: Pod\nkind : Namespace",
  "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Namespace}",
  "apiVersion: v1\nnote: a\u0085kind: Namespace",
  '{"apiVersion": "v1", "kind": "\\u004eamespace"}',
  '{"apiVersion": "v1", "kind": "NamespaceList", "items": [{}]}',
  '{"apiVersion": "v1", "items": [{"metadata": {"kind": "Pod"}}], "kind": "NamespaceList"}',
  '{"apiVersion": "v1", "items": [{"kind": null}], "kind": "NamespaceList"}',
])("the cheap look does not miss the Namespace in %j", (text) => {
  expect(namespacesIn(streamEntries([text], ONLY_NAMESPACES))).toHaveLength(1);
});

test("the cheap look parses nothing else, and a later pass reuses what it kept", () => {
  const chunks = [`${HEADER}note: Namespace\n---\nbroken: [\n---\napiVersion: v1\nkind: Namespace`];
  const memory = new Map();
  const first = [...streamEntries(chunks, { ...ONLY_NAMESPACES, memory })];
  const second = [...streamEntries(chunks, { file, memory })];
  expect([first.length, second.length]).toEqual([1, 3]);
  expect(second[2]?.manifest).toBe(first[0]?.manifest);
});
