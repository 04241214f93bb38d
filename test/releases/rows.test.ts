import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { releaseOf } from "../../src/releases/release.js";
import { ROWS } from "../../src/releases/rows.js";

const SOURCE = join(import.meta.dirname, "../../src");
const outside = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts") && !/^releases\W|generated/.test(file))
  .map((file) => ({ file, text: readFileSync(join(SOURCE, file), "utf8") }));

const COMPARES_MINOR = /minor\b (?:[<>]=?|[-+]|[=!]== \d)|(?: [<>]=?|\d [=!]==) [\w.?]*minor\b|\bname [<>=!]=* "1\.\d/i;

test.each(["release.minor >= 30", "minor < SINCE", "30 <= cluster.release.minor", 'release.name === "1.24"'])(
  "the search for comparisons finds %s",
  (line) => expect(line).toMatch(COMPARES_MINOR),
);

test("only src/releases compares a minor version; other code asks release.has()", () => {
  const found = outside.flatMap(({ file, text }) =>
    text.split("\n").flatMap((line, i) => (COMPARES_MINOR.test(line) ? `src/${file}:${i + 1}: ${line.trim()}` : [])),
  );
  expect(found).toEqual([]);
});

test("the rows leave no release out", () => {
  expect(ROWS.map(({ minor }) => minor)).toEqual(ROWS.map((_row, i) => 24 + i));
});

test("each behaviour begins once, and some code asks for it", () => {
  const names = ROWS.flatMap((row): readonly string[] => row.begins);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
  expect(names.filter((name) => !outside.some(({ text }) => text.includes(`"${name}"`)))).toEqual([]);
});

test("a release has what its own row and the earlier ones began", () => {
  expect([26, 27, 34, 99].map((minor) => releaseOf(minor).has("service-warnings"))).toEqual([false, true, true, true]);
});
