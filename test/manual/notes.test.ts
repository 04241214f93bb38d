import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NOTES } from "../../src/api/notes/catalogue.js";
import { notesPage } from "../../tools/manual/notes-page.js";
import { ROOT } from "../cli/kadmit.js";

const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts") && !/generated|^api.notes|^report/.test(file))
  .map((file) => ({ file, text: readFileSync(join(ROOT, "src", file), "utf8") }));

test("the manual's list is the catalogue's; run `npm run generate:notes` if not", () => {
  expect(readFileSync(join(ROOT, "docs/notes.md"), "utf8")).toBe(notesPage());
});

test("every note in the catalogue is given somewhere", () => {
  expect(Object.keys(NOTES).filter((code) => !sources.some(({ text }) => text.includes(`"${code}"`)))).toEqual([]);
});

test("no note is made without the catalogue", () => {
  const literal = /\bcode(?:: "[a-z-]+")?,\s*message\b[^;]*?\bunchecked(?::|, source)/;
  expect(sources.filter(({ text }) => literal.test(text)).map(({ file }) => file)).toEqual([]);
});
