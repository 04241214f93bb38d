import { describe, expect, test } from "vitest";
import { stringifyJson } from "../../src/api/json.js";
import { ReadError, readDocuments, readManifests } from "../../src/manifest/read.js";
import { sourceOf } from "../../src/manifest/source.js";
import { streamEntries } from "../../src/manifest/stream.js";
import { toYaml } from "../../src/manifest/write.js";
import { DOCUMENTS, HEADER, JSON_HEADER, NAMES, REFUSALS, SCALARS } from "./kubectl-cases.js";

function failure(text: string): ReadError {
  try {
    readManifests(text, { file: "a.yaml" });
  } catch (error) {
    if (error instanceof ReadError) return error;
    throw error;
  }
  throw new Error("the text was read");
}

const places = (text: string) => readManifests(text).map((each) => `${each.kind}@${sourceOf(each)?.line}`);

describe("YAML", () => {
  test.for(SCALARS)("reads the scalar %s", ([written, value]) => {
    expect(readManifests(`${HEADER}v: ${written}`)[0]?.v).toBe(value);
  });

  test.for(DOCUMENTS)("%s", ([, text, fields]) => {
    expect(readManifests(HEADER + text)).toEqual([{ ...NAMES, ...fields }]);
  });

  test.for(REFUSALS)("refuses %j", ([text, line, cause]) => {
    expect(failure(HEADER + text)).toMatchObject({
      source: { file: "a.yaml", line },
      reason: expect.stringMatching(cause),
    });
  });

  test("skips documents that are empty or only comments", () => {
    expect(places(`---\n# nothing\n--- # here\n\n# but\n${HEADER}---\nnull\n---\n`)).toEqual(["Thing@6"]);
  });

  test("gives each use of an alias a copy of its own", () => {
    const [thing] = readManifests(`${HEADER}a: &a {x: 1}\nb: *a`);
    expect(thing?.b).toEqual(thing?.a);
    expect(thing?.b).not.toBe(thing?.a);
  });

  test.for(["\r\n", "\r"])("takes %j for the end of a line", (end) => {
    const text = `${HEADER}v: |\n  a\n  b\n---\n${HEADER}`;
    expect(readManifests(`\uFEFF${text.replaceAll("\n", end)}`)).toEqual(readManifests(text));
    expect(places(text.replaceAll("\n", end))).toEqual(["Thing@1", "Thing@8"]);
  });

  test("goes on after a broken document", () => {
    const entries = [...streamEntries([`v: [\n---\n${HEADER}`], { file: "a.yaml" })];
    expect(entries).toMatchObject([{ error: { message: "a bracket is never closed" } }, { manifest: NAMES }]);
  });

  test.for(["*hunter2", "!hunter2{", '"hunter2\\q"', "!!int hunter2", "[hunter2"])("never quotes %s", (value) => {
    expect(failure(`${HEADER}password: ${value}`).message).not.toContain("hunter2");
  });
});

describe("JSON", () => {
  test("keeps every int64 exact, and holds whole floats as integers", () => {
    const numbers = "[9007199254740993, -9223372036854775808, 9223372036854775808, 1e18, 1.0, -0, 1.5e-1]";
    expect(readManifests(`{${JSON_HEADER}, "v": ${numbers}, "w": "12345678901234567890"}`)).toEqual([
      { ...NAMES, v: [9007199254740993n, -(2n ** 63n), 2 ** 63, 10n ** 18n, 1, 0, 0.15], w: "12345678901234567890" },
    ]);
  });

  test("reads objects that follow one another, and YAML after them", () => {
    expect(places(`{${JSON_HEADER}}{${JSON_HEADER}}\n\n{${JSON_HEADER}}\n---\n${HEADER}`)).toEqual([
      "Thing@1",
      "Thing@1",
      "Thing@3",
      "Thing@5",
    ]);
  });

  test("falls back on YAML", () => {
    expect(readManifests(`{${JSON_HEADER}, # it's }\n "v": 'a}',}`)).toEqual([{ ...NAMES, v: "a}" }]);
  });

  test("gives the line of a missing comma", () => {
    expect(failure(`{\n${JSON_HEADER},\n"v": "a"\n"w": 1}`).message).toBe(
      "a.yaml:4: a comma or a closing bracket is missing",
    );
  });
});

describe("Lists", () => {
  const pod = (name: string, padding = "") => ({ metadata: { name, annotations: { padding } } });
  const named = (name: string, padding = "") => ({ apiVersion: "v1", kind: "Pod", ...pod(name, padding) });
  const writers = { JSON: (list: object) => stringifyJson(list, 4), YAML: toYaml };

  // The long padding makes the YAML long enough to be split.
  describe.for([
    ["JSON", ""],
    ["YAML", ""],
    ["YAML", "x".repeat(600_000)],
  ] as const)("as %s (%#)", ([format, padding]) => {
    const write = writers[format];
    const pods = [named("a", padding), named("b", padding)];

    test("are opened, nested ones too", () => {
      const inner = { apiVersion: "v1", kind: "List", items: [pods[1]] };
      expect(readManifests(write({ apiVersion: "v1", items: [pods[0], inner], kind: "List" }))).toEqual(pods);
    });

    test("give their type to items that have none, wherever it is written", () => {
      const items = [pod("a", padding), named("b", padding)];
      expect(readManifests(write({ apiVersion: "v1", kind: "PodList", items }))).toEqual(pods);
      expect(readManifests(write({ items, kind: "PodList", apiVersion: "v1" }))).toEqual(pods);
    });

    test("place each item at its own line, and what follows at its", () => {
      const text = `${write({ apiVersion: "v1", items: pods, kind: "List" }).trimEnd()}\n---\n${HEADER}`;
      const starts = text.split("\n").flatMap((line, i) => (/^(- | {8}\{|apiVersion: ex)/.test(line) ? [i + 1] : []));
      expect(readManifests(text).map((each) => sourceOf(each)?.line)).toEqual(starts);
      expect(starts).toHaveLength(3);
    });

    test("refuse an item without a kind", () => {
      expect(failure(write({ apiVersion: "v1", items: [...pods, pod("c")], kind: "List" })).reason).toMatch(
        /no apiVersion and kind/,
      );
    });
  });

  test("that are cut short are not taken as complete", () => {
    const text = stringifyJson({ apiVersion: "v1", kind: "List", items: [named("a"), named("b")] });
    for (let length = 1; length < text.length; length++)
      expect(failure(text.slice(0, length))).toBeInstanceOf(ReadError);
  });

  test("that are empty hold nothing", () => {
    expect(readManifests('{"apiVersion":"v1","items":[],"kind":"List"}\n---\nkind: List\nitems:\n')).toEqual([]);
  });
});

test.for([
  ["apiVersion: v1\nKind: Pod", '"Kind" must be written "kind"'],
  ["apiversion: v1\nkind: Pod", '"apiversion" must be written "apiVersion"'],
  ["kind: Pod\nmetadata: {}", "it has no apiVersion"],
  ["apiVersion: 1\nkind: Pod", "its apiVersion is empty or not text"],
  ["- {apiVersion: v1, kind: Pod}", "kubectl does not read a bare list"],
  ["a\0p\0i\0", "UTF-16 without a byte order mark"],
] as const)("says why %j is no manifest", ([text, cause]) => {
  expect(failure(text).reason).toContain(cause);
});

test("readDocuments takes any shape, and leaves Lists closed", () => {
  const documents = readDocuments('{"kind": "List", "items": [1]}\n---\n---\n- a\n---\non', { file: "suite.yaml" });
  expect(documents).toEqual([{ kind: "List", items: [1] }, ["a"], true]);
  expect(sourceOf(documents[1] as object)).toEqual({ file: "suite.yaml", line: 4 });
});
