// A file as people really save it gives the clean file's result, in every format that is read.
import { expect, test } from "vitest";
import { isObject, type Json } from "../../src/api/json.js";
import { readManifests } from "../../src/manifest/read.js";
import { toYaml } from "../../src/manifest/write.js";
import { folderWith } from "../cli/kadmit.js";
import { hostIn } from "../sources/repository.js";
import { PROJECTS } from "./projects.js";

type Save = (documents: Json[], isJson: boolean) => string | Uint8Array;

const clean = (documents: Json[], isJson: boolean): string =>
  isJson ? JSON.stringify(documents[0], undefined, 2) : documents.map(toYaml).join("---\n");

function kindFirst(document: Json): Json {
  return isObject(document) && document.kind ? { kind: document.kind, ...document } : document;
}

const WAYS: Record<string, Save> = {
  "by PowerShell": (...file) => Buffer.from(`\uFEFF${clean(...file).replaceAll("\n", "\r\n")}`, "utf16le"),
  "with a byte order mark and comments": (documents, isJson) =>
    `\uFEFF${isJson ? "" : "# A title\n---\n"}${clean(documents, isJson).replace(/^(apiVersion|kind): (.*)/gm, "$1:  '$2'  # why")}`,
  "as JSON on one line": (documents) => documents.map((each) => JSON.stringify(kindFirst(each))).join("\n---\n"),
};

test.for(Object.entries(PROJECTS))("%s", async ([, { files, run }]) => {
  async function result(save: Save): Promise<string> {
    const saved = Object.entries(files).map(([name, documents]) => [name, save(documents, name.endsWith(".json"))]);
    const report = await run(hostIn(folderWith(Object.fromEntries(saved))));
    return JSON.stringify(
      report,
      (key, value) => (["line", "column", "sourceText"].includes(key) ? undefined : value),
      1,
    );
  }
  const expected = await result(clean);
  for (const [way, save] of Object.entries(WAYS)) expect(await result(save), way).toBe(expected);
});

test.for([
  ["```yaml\napiVersion: v1\nkind: Pod\n```\n", "a.yaml:1: a Markdown code fence"],
  ["apiVersion: v1\nkind: Pod\n```\n", "a.yaml:3: a Markdown code fence"],
  ['// a Pod\n{\n  "apiVersion": "v1",\n  "kind": "Pod"\n}\n', "a.yaml:1: // starts no comment"],
  ["apiVersion:\u00a0v1\nkind: Pod\n", "a.yaml:1: a no-break space"],
  ["apiVersion: v1\nmetadata:\n  name:\u00a0a\n  namespace: b\n", "a.yaml:3: a no-break space"],
] as const)("what was pasted with %j is named", ([text, message]) => {
  expect(() => readManifests(text, { file: "a.yaml" })).toThrow(message);
});
