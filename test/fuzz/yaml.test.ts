// kadmit cuts YAML into documents and items itself, and mends what js-yaml reads otherwise than kubectl.
import fc from "fast-check";
import yaml from "js-yaml";
import { expect, test } from "vitest";
import { stringifyJson, valueAt } from "../../src/api/json.js";
import { ReadError, readDocuments } from "../../src/manifest/read.js";
import { locate } from "../../src/manifest/source.js";
import { streamEntries } from "../../src/manifest/stream.js";
import { leavesOf } from "../../src/sources/fields.js";
import { damagedText } from "../../tools/fuzz/damage.js";
import { fuzz, LONG } from "../../tools/fuzz/fuzz.js";
import { DOCUMENTS, HEADER } from "../manifest/kubectl-cases.js";

const BODY = `${HEADER}v:
  - name: a # why
    args: ["b", 'c''d', {e: f}]
    text: |
      one
       two
  - >-
    folded
    line
  - plain
    words
  - "a\\tb"
`;
const ITEM = `- ${BODY.trimEnd().replaceAll("\n", "\n  ")}\n`;
const SAMPLES = [
  ...DOCUMENTS.map(([, text]) => HEADER + text),
  ...Array<string[]>(20)
    .fill([BODY, `${BODY}---\n${BODY}`, `apiVersion: v1\nitems:\n${ITEM}${ITEM}kind: List\n`])
    .flat(),
];
const TOKENS = [
  ..."-?:,[]{}#&*!|>'\"%\\ \t\n\r",
  ": ",
  "- ",
  "\n  ",
  "\n---\n",
  "\n...\n",
  "<<: ",
  "&a ",
  "*a",
  "!!str ",
];
const file = "a.yaml";

function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadError || error instanceof yaml.YAMLException) return undefined;
    throw error;
  }
}

/** In no order, since kubectl turns a key such as `yes` into another. */
const textsIn = (value: unknown) =>
  [...leavesOf(value as never)].map(([, leaf]) => leaf).filter((leaf) => typeof leaf === "string");

test("damaged YAML has the texts that js-yaml finds, and a List the same items cut or whole", LONG, () =>
  fuzz(fc.tuple(damagedText(SAMPLES, TOKENS), fc.integer({ min: 1, max: 300 })), 500, ([text, size]) => {
    const entries = [...streamEntries(text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [], { file })];
    for (const entry of entries) {
      const source = entry.manifest ? locate(entry.manifest, ["v", 0, "text"], 5) : entry.error.source;
      expect(source?.line).toBeGreaterThanOrEqual(1);
    }
    const [whole, another] = unlessRefused(() => readDocuments(text, { file })) ?? [];
    if (whole === undefined || another !== undefined) return;

    const items = valueAt(whole, "items");
    if (valueAt(whole, "kind") === "List" && Array.isArray(items) && entries.every(({ manifest }) => manifest)) {
      const cut = entries.map(({ manifest }) => stringifyJson(manifest));
      if (!items.some((item) => valueAt(item, "items") !== undefined))
        expect(cut).toEqual(items.map((item) => stringifyJson(item)));
    }
    // Tags, anchors, markers, U+0085 and a colon before a bracket or comma are where kubectl differs.
    if (/[!&\u0085\ufeff]|<<|:[,[\]{}]|^(?:---|\.\.\.)/m.test(text)) return;
    const theirs = unlessRefused(() => yaml.load(text, { schema: yaml.FAILSAFE_SCHEMA }));
    if (theirs !== undefined) expect(textsIn(theirs)).toEqual(expect.arrayContaining(textsIn(whole)));
  }),
);
