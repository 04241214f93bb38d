import { expect, test } from "vitest";
import { streamEntries } from "../../src/manifest/stream.js";

const documentOf = (name: string, rest = "") =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\n${rest}# ${"-".repeat(500)}\n---\n`;

test("the documents before a failure to read are given, and then the failure", () => {
  function* chunks(): Generator<string> {
    for (const name of ["a", "b", "c"]) yield documentOf(name);
    throw new Error("the disk is gone");
  }
  const names: unknown[] = [];
  expect(() => {
    for (const { manifest } of streamEntries(chunks(), { file: "f" })) names.push(manifest?.metadata?.name);
  }).toThrow("the disk is gone");
  expect(names.slice(0, 2)).toEqual(["a", "b"]);
});

test.for([
  ["small documents", "", 40],
  ["long documents", `data: {a: ${"x".repeat(300_000)}}\n`, 3],
  ["documents with aliases", "data: {a: &x y, b: *x}\n", 3],
] as const)("only a few %s are read ahead", ([, rest, most]) => {
  let read = 0;
  function* chunks(): Generator<string> {
    while (++read < 1000) yield documentOf("a", rest);
  }
  const [first] = streamEntries(chunks(), { file: "f" });
  expect(first?.manifest?.kind).toBe("ConfigMap");
  expect(read).toBeLessThanOrEqual(most);
});
