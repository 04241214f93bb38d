// Flux's substitution, and the templates of an ApplicationSet up to where Helm takes over.
import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryHost } from "../../src/index.js";
import { fill } from "../../src/sources/argo/templates.js";
import { substitute } from "../../src/sources/flux/substitute.js";
import { RenderFault, Unseen } from "../../src/sources/render/failures.js";
import { Tools } from "../../src/sources/render/tools.js";
import { damagedText } from "../../tools/fuzz/damage.js";
import { fuzz, LONG } from "../../tools/fuzz/fuzz.js";

const VARIABLES = new Map(Object.entries({ A: "one/two.three", B: "", C: "é😀", LONG: "ab".repeat(500) }));
const SUBSTITUTIONS = ["A", "#A", "B:=${A}", "A:1:-2", "A^^", "C,", "A##*/", "LONG%[a-z]?", "A//o/${C}", "LONG/#a/\\/"];

test("a damaged substitution gives a text, or is a fault of the repository", LONG, () => {
  const samples = SUBSTITUTIONS.map((each) => `a: \${${each}} $$b`);
  const tokens = [..."${}:-=?+,^#%/\\*[]!z1", "${", "${LONG}", "[z-a]", "//"];
  return fuzz(damagedText(samples, tokens), 500, (text) => {
    const read = (written: string) => substitute(written, (name) => VARIABLES.get(name));
    expect(read(text.replaceAll("$", () => "$$"))).toBe(text);
    try {
      read(text);
    } catch (error) {
      if (!(error instanceof RenderFault)) throw error;
    }
  });
});

const TEMPLATES = [
  "{{name}}-{{ path.basename }}",
  "{{ .name }}/{{.path.basename}}",
  '{{ .name | slugify 9 | quote "}" }}',
];

test("a damaged template is filled in, or left to Helm", LONG, () => {
  const tools = new Tools(memoryHost({}), {});
  const sets = [{ name: "a", "path.basename": "b", path: { basename: "b" } }];
  const texts = damagedText(TEMPLATES, [...'{}.|"`\\$- ', "{{", "}}", "normalize"]);
  return fuzz(fc.tuple(texts, fc.boolean()), 500, async ([text, isGo]) => {
    try {
      const [filled] = await fill({ text }, sets, { isGo, isStrict: false, tools });
      if (!text.includes("{{")) expect(filled).toEqual({ text });
    } catch (error) {
      if (!(isGo && error instanceof Unseen)) throw error;
    }
  });
});
