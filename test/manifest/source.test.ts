import { expect, test } from "vitest";
import type { FieldPath } from "../../src/api/field-error.js";
import type { Manifest } from "../../src/api/manifest.js";
import { readManifests } from "../../src/manifest/read.js";
import { inheritSource, locate, sourceLine, sourceOf } from "../../src/manifest/source.js";
import { streamEntries } from "../../src/manifest/stream.js";
import { HEADER, JSON_HEADER } from "./kubectl-cases.js";

const last = (text: string) => readManifests(text, { file: "a.yaml" }).at(-1) as Manifest;

/** The rest of the line from where `locate` points. */
function pointedAt(text: string, path: FieldPath, offset?: number): string | undefined {
  const { line = 0, column = 0 } = locate(last(text), path, offset) ?? {};
  return text.split("\n")[line - 1]?.slice(column - 1);
}

const DOCUMENT = `${HEADER}---
# about it
${HEADER}base: &base
  inherited: here
spec:
  containers:
  -
  - name: first
    ports: [80, {port: 443}, a: b, last]
  - &second !!map
    name: second
  labels: {bare, "a.b/c": x, 0644: octal}
  copy: *base
  merged:
    <<: *base
    own: mine
  twice: one
  twice: two
`;

test.for<[FieldPath, string]>([
  [[], "apiVersion: example.com/v1"],
  [["spec", "containers"], "containers:"],
  [["spec", "containers", 1], "name: first"],
  [["spec", "containers", 1, "ports", 1, "port"], "port: 443}, a: b, last]"],
  [["spec", "containers", 1, "ports", 3], "last]"],
  [["spec", "containers", 2, "name"], "name: second"],
  [["spec", "labels", { key: "a.b/c" }], '"a.b/c": x, 0644: octal}'],
  [["spec", "labels", "420"], "0644: octal}"],
  [["spec", "copy", "inherited"], "inherited: here"],
  [["spec", "merged", "inherited"], "inherited: here"],
  [["spec", "merged", "own"], "own: mine"],
  [["spec", "twice"], "twice: two"],
  [["spec", "containers", 1, "securityContext", "privileged"], "name: first"],
  [["spec", "containers", 9], "containers:"],
])("finds %j, or what is nearest", ([path, rest]) => {
  expect(pointedAt(DOCUMENT, path)).toBe(rest);
});

test("a document starts at its first line that says something", () => {
  expect(sourceOf(last(DOCUMENT))).toEqual({ file: "a.yaml", line: 6 });
});

test.for([
  "v: a &&\n  b.HERE",
  "v:\n  # why\n  !!str &x a && b.HERE",
  "v: 'it''s\n\n  ''HERE'''",
  'v: "\\"a\\"\\t\\u00e9\\x20\\U0001F600 \\\n  \\ b.HERE"',
  "v: | # it's so\n  a &&\n\n    b.HERE\n",
  "v: >-\n  😀 a &&\n  b\n\n    c.HERE\n",
])("finds a character inside %j", (field) => {
  const value = last(HEADER + field).v as string;
  expect(pointedAt(HEADER + field, ["v"], value.indexOf("HERE"))).toMatch(/^HERE/);
});

test("the end of a string is just after its last character", () => {
  expect(pointedAt(`${HEADER}v: "a &&" # cut short`, ["v"], 4)).toBe('" # cut short');
  expect(locate(last(`${HEADER}v: |\n  a &&\nw: 1`), ["v"], 5)).toMatchObject({ line: 5, column: 7 });
});

test("finds fields in the items of JSON and YAML Lists", () => {
  const json = `{"kind": "List", "items": [\n\t{${JSON_HEADER}}, {${JSON_HEADER}, "v": "a\\"HERE"}]}`;
  expect(pointedAt(json, ["v"], 2)).toBe('HERE"}]}');
  const item = (padding: number) => `- ${HEADER.replaceAll("\n", "\n  ")}v: ${"x".repeat(padding)}\n`;
  for (const padding of [1, 2_000_000]) {
    expect(locate(last(`kind: List\nitems:\n${item(padding)}${item(1)}`), ["v"])).toMatchObject({
      line: 10,
      column: 3,
    });
  }
});

test("an object whose text was not kept still knows its line", () => {
  const [entry] = streamEntries([`\n${HEADER}v: 1`], { file: "a.yaml", keepText: 0 });
  expect(locate(entry?.manifest as Manifest, ["v"])).toEqual({ file: "a.yaml", line: 2 });
});

test("a copy has no source until it inherits one", () => {
  const [whole, part] = [last(DOCUMENT), {}];
  expect(sourceOf(part)).toBeUndefined();
  inheritSource(part, whole, ["spec", "containers", 2]);
  expect(locate(part, ["name"])).toEqual(locate(whole, ["spec", "containers", 2, "name"]));
});

test("gives a line's text, but none that could hold a Secret's value", () => {
  expect(sourceLine(last(DOCUMENT), 10)).toBe("  inherited: here");
  const secret = "{apiVersion: v1, kind: Secret, stringData: {a: hunter2}}";
  expect(sourceLine(last(secret), 1)).toBeUndefined();
  expect(sourceLine(last(`{kind: List, items: [${secret}, {apiVersion: v1, kind: Pod}]}`), 1)).toBeUndefined();
});
